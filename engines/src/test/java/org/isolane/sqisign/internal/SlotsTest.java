package org.isolane.sqisign.internal;

import static org.isolane.bigint.DotInteger.ONE;
import static org.isolane.bigint.DotInteger.TWO;
import static org.isolane.bigint.DotInteger.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.isolane.Seeded;
import org.isolane.Width;
import org.isolane.internal.dispatch.Forms;
import org.isolane.isogeny.internal.Element;
import org.isolane.isogeny.internal.ScalarFp;
import org.isolane.sqisign.internal.Verification.Claim;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A check that fails in one slot stops that slot, and disturbs no other. */
@Tag("kernels")
class SlotsTest {
  private static final SqiSet SET = Reference.SETS.get(0);

  private static Claim with(Claim claim, Matrix matrix) {
    SignatureFields old = claim.fields();
    return new Claim(
        claim.key(),
        claim.curve(),
        new SignatureFields(
            old.auxiliary(), matrix, old.challenge(), old.auxiliaryHint(), old.challengeHint()));
  }

  @Test
  void eachFaultInTurn() throws Exception {
    assumeTrue(Forms.forced(), "the scalar form has no slots");
    assumeFalse(Width.EMULATED, "an emulated width is too slow for this");
    byte[] secret = SecretIdeal.generate(SET, new Seeded(1));
    PublicCurve key = SecretIdeal.check(SET, secret);
    byte[] signature = Reference.commit(key, new Seeded(2)).respond(secret.clone());
    Claim good = Claim.decode(new ScalarFp(SET.prime()), key, signature);
    Matrix m = good.fields().matrix();
    int e = SET.e();
    // ChecksTest names the check that stops each.
    List<Matrix> faults =
        List.of(
            m.times(new long[] {2}),
            m.times(new long[] {0}),
            m.times(Reference.matrix(e, ONE, ONE, ZERO, ZERO)),
            m.times(Reference.matrix(e, ONE.shiftLeft(2).add(ONE), ZERO, ZERO, ONE)),
            m.times(Reference.matrix(e, ONE.shiftLeft(e - 4).add(ONE), ZERO, ZERO, ONE)),
            m.times(Reference.matrix(e, ONE, TWO, ZERO, ONE)));
    for (int i = 0; i < faults.size(); i++) {
      try (Workspace space = Workspace.forBatch(SET.prime())) {
        int slots = space.fp().slots;
        int bad = (slots - 1 + 3 * i) % slots;
        List<Claim> claims = new ArrayList<>(Collections.nCopies(slots, good));
        claims.set(bad, with(good, faults.get(i)));
        Element commitments = Verification.commitments(space, claims);
        for (int slot = 0; slot < slots; slot++) {
          assertEquals(slot != bad, space.isSound(slot), "fault " + i + ", slot " + slot);
          assertTrue(slot == bad || new Verification(good, commitments, slot).finish());
        }
      }
    }
    try (Workspace space = Workspace.forBatch(SET.prime())) {
      List<Claim> allBad = new ArrayList<>();
      for (int slot = 0; slot < space.fp().slots; slot++) {
        allBad.add(with(good, faults.get(slot % faults.size())));
      }
      assertThrows(Degenerate.class, () -> Verification.commitments(space, allBad));
    }
  }
}
