// Crypto++ as a peer: times it for the benchmarks, and answers queries for the test vectors.
//
//   cryptopp_driver version
//   cryptopp_driver time OPERATION BYTES SECONDS   prints operations per second
//   cryptopp_driver answer                         answers one query per line of standard input
//
// A query is "ALGORITHM KEY IV AAD MESSAGE TAG_BYTES", in hex, with "-" for an empty value.

#include <cryptopp/gcm.h>
#include <cryptopp/hmac.h>
#include <cryptopp/lea.h>
#include <cryptopp/lsh.h>
#include <cryptopp/modes.h>

#include <chrono>
#include <cstdio>
#include <cstring>
#include <functional>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

using namespace CryptoPP;
using Bytes = std::vector<byte>;

namespace {

double perSecond(const std::function<void()>& operation, double seconds) {
  using Clock = std::chrono::steady_clock;
  const auto start = Clock::now();
  long count = 0;
  double elapsed = 0;
  for (long batch = 1; elapsed < seconds; batch += count / 64 >= batch ? batch : 0) {
    for (long i = 0; i < batch; i++) operation();
    count += batch;
    elapsed = std::chrono::duration<double>(Clock::now() - start).count();
  }
  return count / elapsed;
}

// As on the Java side, one operation is a whole message with a fresh IV under an unchanged key.
double timeOperation(const std::string& name, size_t size, double seconds) {
  Bytes in(size, 0x5a), out(size + 64), key(16, 1), iv(16, 0);
  unsigned long long messages = 0;
  const auto nextIv = [&] { ++messages, std::memcpy(iv.data(), &messages, sizeof messages); };
  const auto measure = [&](const std::function<void()>& operation) {
    perSecond(operation, seconds / 4);
    return perSecond(operation, seconds);
  };
  if (name == "LSH-256-256") {
    LSH256 hash;
    return measure([&] { hash.CalculateDigest(out.data(), in.data(), size); });
  }
  if (name == "LSH-512-512") {
    LSH512 hash;
    return measure([&] { hash.CalculateDigest(out.data(), in.data(), size); });
  }
  if (name == "HmacLSH-256-256") {
    HMAC<LSH256> mac(key.data(), key.size());
    return measure([&] { mac.CalculateDigest(out.data(), in.data(), size); });
  }
  if (name == "LEA-CTR") {
    CTR_Mode<LEA>::Encryption ctr(key.data(), key.size(), iv.data());
    return measure([&] {
      nextIv();
      ctr.Resynchronize(iv.data());
      ctr.ProcessData(out.data(), in.data(), size);
    });
  }
  GCM<LEA>::Encryption seal;
  seal.SetKeyWithIV(key.data(), key.size(), iv.data(), 12);
  const auto encrypt = [&] {
    nextIv();
    seal.EncryptAndAuthenticate(out.data(), &out[size], 16, iv.data(), 12, nullptr, 0, in.data(), size);
  };
  if (name == "LEA-GCM-encrypt") return measure(encrypt);
  if (name == "LEA-GCM-decrypt") {
    Bytes sealed[2], ivs[2];  // Two messages take turns, so that each IV differs from the last.
    for (int i = 0; i < 2; i++) {
      encrypt();
      sealed[i] = out;
      ivs[i] = iv;
    }
    GCM<LEA>::Decryption open;
    open.SetKeyWithIV(key.data(), key.size(), iv.data(), 12);
    return measure([&] {
      const int i = messages++ % 2;
      if (!open.DecryptAndVerify(out.data(), &sealed[i][size], 16, ivs[i].data(), 12, nullptr, 0, &sealed[i][0], size)) {
        throw std::runtime_error("the tag did not verify");
      }
    });
  }
  throw std::invalid_argument("unknown operation " + name);
}

Bytes fromHex(const std::string& hex) {
  Bytes bytes;
  for (size_t i = 0; i + 1 < hex.size(); i += 2) bytes.push_back(std::stoi(hex.substr(i, 2), nullptr, 16));
  return bytes;
}

// Crypto++ has the code and the IV for LSH-512-224, but no class for it.
struct LSH512_224 : LSH512_Base {
  static constexpr int DIGESTSIZE = 28;
  LSH512_224() : LSH512_Base(0x001001C, DIGESTSIZE) { Restart(); }
  static std::string StaticAlgorithmName() { return "LSH-512-224"; }
};

template <class Hash>
Bytes digest(bool keyed, const Bytes& key, const Bytes& message) {
  Bytes out(Hash::DIGESTSIZE);
  if (keyed) {
    HMAC<Hash>(key.data(), key.size()).CalculateDigest(out.data(), message.data(), message.size());
  } else {
    Hash().CalculateDigest(out.data(), message.data(), message.size());
  }
  return out;
}

Bytes process(StreamTransformation&& cipher, Bytes message) {
  cipher.ProcessString(message.data(), message.size());
  return message;
}

Bytes answer(std::string name, const Bytes& key, const Bytes& iv, const Bytes& aad, const Bytes& message, size_t tag) {
  const bool keyed = name.rfind("Hmac", 0) == 0;
  if (keyed) name.erase(0, 4);
  if (name == "LSH-256-224") return digest<LSH224>(keyed, key, message);
  if (name == "LSH-256-256") return digest<LSH256>(keyed, key, message);
  if (name == "LSH-512-224") return digest<LSH512_224>(keyed, key, message);
  if (name == "LSH-512-256") return digest<LSH512_256>(keyed, key, message);
  if (name == "LSH-512-384") return digest<LSH384>(keyed, key, message);
  if (name == "LSH-512-512") return digest<LSH512>(keyed, key, message);
  if (name == "ECB") return process(ECB_Mode<LEA>::Encryption(key.data(), key.size()), message);
  if (name == "CBC") return process(CBC_Mode<LEA>::Encryption(key.data(), key.size(), iv.data()), message);
  if (name == "CTR") return process(CTR_Mode<LEA>::Encryption(key.data(), key.size(), iv.data()), message);
  if (name != "GCM") throw std::invalid_argument("unknown algorithm " + name);
  Bytes out(message.size() + tag);
  GCM<LEA>::Encryption seal;
  seal.SetKeyWithIV(key.data(), key.size(), iv.data(), iv.size());
  seal.EncryptAndAuthenticate(out.data(), &out[message.size()], tag, iv.data(), iv.size(), aad.data(), aad.size(),
                              message.data(), message.size());
  return out;
}

void answerQueries() {
  std::string name, key, iv, aad, message;
  for (size_t tag; std::cin >> name >> key >> iv >> aad >> message >> tag;) {
    for (byte b : answer(name, fromHex(key), fromHex(iv), fromHex(aad), fromHex(message), tag)) std::printf("%02x", b);
    std::printf("\n");
    std::fflush(stdout);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  const std::string command = argc > 1 ? argv[1] : "";
  if (command == "version" && argc == 2) {
    std::printf("%d.%d\n", LibraryVersion() / 100, LibraryVersion() / 10 % 10);
  } else if (command == "time" && argc == 5) {
    std::printf("%f\n", timeOperation(argv[2], std::stoul(argv[3]), std::stod(argv[4])));
  } else if (command == "answer" && argc == 2) {
    answerQueries();
  } else {
    std::cerr << "usage: cryptopp_driver version | time OPERATION BYTES SECONDS | answer\n";
    return 2;
  }
  return 0;
} catch (const std::exception& e) {
  std::cerr << "cryptopp_driver: " << e.what() << "\n";
  return 1;
}
