package org.isolane.provider;

import static com.tngtech.archunit.base.DescribedPredicate.anyElementThat;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.isolane.lea.LeaCmac;
import org.isolane.lsh.Kbkdf;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.isolane");
  private static final JavaClasses ENGINES =
      PRODUCT.that(resideOutsideOfPackage("org.isolane.provider.."));

  /** A kernel package is in the row of its owner. */
  private static final List<String> ENGINES_FROM_THE_TOP =
      List.of(
          "kernels",
          "(sqisign|coral|rsa|dlog|lsh|lea)..",
          "(quaternion|isogeny).internal..",
          "lattice.internal",
          "bigint",
          "bigint.internal.(natural|fixed)..",
          "bigint.internal.modular..",
          "bigint.internal.words..",
          "internal.dispatch",
          "internal");

  @Test
  void callsGoFromSpiToEngineToKernel() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .ensureAllClassesAreContainedInArchitecture()
        .layer("SPI")
        .definedBy("org.isolane.provider..")
        .layer("engine")
        .definedBy(
            "org.isolane.(lsh|lea|bigint|coral|sqisign|kernels)",
            "org.isolane.(lsh|lea|rsa|dlog|isogeny|coral|quaternion|lattice|sqisign).internal",
            "org.isolane.bigint.internal.(natural|fixed|modular)")
        .layer("kernel")
        .definedBy("org.isolane..kernel")
        .layer("support")
        .definedBy("org.isolane.internal..", "org.isolane.bigint.internal.words")
        .whereLayer("SPI")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("engine")
        .mayOnlyBeAccessedByLayers("SPI")
        .whereLayer("kernel")
        .mayOnlyBeAccessedByLayers("engine")
        .check(PRODUCT);
  }

  @Test
  void eachPackageOfTheEnginesImportsOnlyThoseBelowIt() {
    List<String> above = new ArrayList<>();
    for (String row : ENGINES_FROM_THE_TOP) {
      String here = "org.isolane." + row;
      noClasses()
          .that()
          .resideInAPackage(here)
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(above.toArray(String[]::new))
          .check(ENGINES);
      above.add(here);
    }
    classes().should().resideInAnyPackage(above.toArray(String[]::new)).check(ENGINES);
  }

  @Test
  void packagesOfOneRowAreIndependent() {
    slices()
        .matching("org.isolane.(sqisign|coral|rsa|dlog|lsh|lea|quaternion|isogeny)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(Kbkdf.class, LeaCmac.class)
        .ignoreDependency(resideInAPackage("..sqisign.."), resideInAPackage("..quaternion.."))
        .ignoreDependency(resideInAPackage("..(sqisign|coral).."), resideInAPackage("..isogeny.."))
        .check(ENGINES);
  }

  @Test
  void onlyAnApiPackageAndItsOwnInternalFormACycle() {
    SliceAssignment withItsInternal =
        new SliceAssignment() {
          @Override
          public SliceIdentifier getIdentifierOf(JavaClass type) {
            return SliceIdentifier.of(type.getPackageName().replaceFirst("\\.internal$", ""));
          }

          @Override
          public String getDescription() {
            return "packages, each with its own internal";
          }
        };
    slices().assignedFrom(withItsInternal).should().beFreeOfCycles().check(ENGINES);
  }

  @Test
  void curveFormulasKnowNoBigIntegers() {
    noClasses()
        .that()
        .resideInAPackage("org.isolane.isogeny.internal")
        .or()
        .haveNameMatching(
            ".*\\.(Hints|CanonicalCurve|ChallengeChain|ProductChain|Pairings|Halving)")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(".*\\.(BigInteger|DotInteger)")
        .check(PRODUCT);
  }

  /** Algebra, Hints and RepresentInteger see only public primes, curves and norms. */
  @Test
  void noSecretOfSqiSignReachesABigInteger() {
    JavaClasses secret =
        ENGINES.that(
            resideInAnyPackage("..sqisign..", "..quaternion..", "..lattice..", "..fixed")
                .and(not(nameMatching(".*\\.(Algebra|Hints|RepresentInteger)"))));
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching(".*\\.(BigInteger|DotInteger|Modulus)|.*\\.natural\\..*")
        .orShould()
        .callMethodWhere(
            target(nameMatching(".*VarTime")).and(target(owner(resideInAPackage("..bigint..")))))
        .check(secret);
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.(AuxiliarySampler|RepresentInteger)")
        .should()
        .dependOnClassesThat()
        .haveSimpleName("RepresentInteger")
        .check(ENGINES);
    noMethods()
        .that()
        .areDeclaredInClassesThat()
        .haveSimpleName("Algebra")
        .should()
        .haveRawParameterTypes(anyElementThat(not(nameMatching(".*\\.(Arena|BigInteger)"))))
        .check(ENGINES);
  }

  @Test
  void theSearchForACoralKeyKnowsNoBigIntegers() {
    noClasses()
        .that()
        .haveNameMatching(".*coral.*\\.(SmallFactors|Cornacchia|KernelScalars|Integers|NormSieve)")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(".*\\.(BigInteger|DotInteger)")
        .check(ENGINES);
  }

  @Test
  void onlyPublicPowersReachBigInteger() {
    noClasses()
        .that()
        .doNotHaveSimpleName("PowScalar")
        .and()
        .resideInAnyPackage("..bigint..", "..rsa..", "..dlog..", "..provider..")
        .should()
        .callMethodWhere(
            target(nameMatching("modPow|.*[pP]robablePrime"))
                .and(target(owner(type(BigInteger.class)))))
        .check(PRODUCT);
  }

  @Test
  void onlyKernelsKnowVectors() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..kernel")
        .and()
        .doNotHaveSimpleName("NativeVectors")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("jdk.incubator.vector")
        .check(PRODUCT);
  }

  @Test
  void kernelsKnowNoErrorsAndEnginesNoProviders() {
    noClasses()
        .that()
        .resideInAPackage("..kernel")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.security..", "javax.crypto..")
        .check(PRODUCT);
    noClasses()
        .that()
        .resideOutsideOfPackage("org.isolane.provider..")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("org\\.bouncycastle\\..*|java\\.security\\.(Provider|Security)|.*Spi")
        .check(PRODUCT);
  }

  @Test
  void neitherBouncyCastleNorJdkInternalsAreUsed() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .haveNameMatching("(org\\.bouncycastle|sun|jdk\\.internal)\\..*")
        .check(PRODUCT);
  }
}
