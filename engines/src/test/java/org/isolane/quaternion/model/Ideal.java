package org.isolane.quaternion.model;

import org.isolane.bigint.DotInteger;
import org.isolane.gaussian.internal.Gaussian;
import org.isolane.quaternion.internal.SearchFailure;

/**
 * A left ideal of O0, with a basis over Z[i]. Each step of Euclid's or Lagrange's algorithm here
 * lowers a positive integer, and all but a few halve it.
 */
public record Ideal(DotInteger norm, Quaternion v, Quaternion w) {
  private static final Gaussian I = Gaussian.of(0, 1);

  /** The ideal that the element and the norm generate. */
  public static Ideal generatedBy(DotInteger norm, Quaternion element) throws SearchFailure {
    return span(norm, element, Quaternion.generator(element.p()).times(element));
  }

  /** The norms are coprime. */
  public Ideal intersect(Ideal other) throws SearchFailure {
    return span(
        norm.multiply(other.norm),
        v.times(other.norm),
        w.times(other.norm),
        other.v.times(norm),
        other.w.times(norm));
  }

  /** Adds norm * O0 to the span over Z[i]. The basis is in Hermite's form: v lies in Z[i]. */
  private static Ideal span(DotInteger norm, Quaternion... elements) throws SearchFailure {
    DotInteger p = elements[0].p();
    Gaussian plain = Gaussian.of(norm.shiftLeft(1));
    Quaternion pivot = Quaternion.generator(p).times(norm);
    for (Quaternion element : elements) {
      Quaternion rest = element;
      while (!rest.b().isZero()) {
        Quaternion remainder = pivot.minus(rest.after(pivot.b().nearest(rest.b())));
        pivot = rest;
        rest = remainder;
      }
      plain = gcd(rest.a(), plain);
      pivot = new Quaternion(p, remainder(pivot.a(), plain), pivot.b());
    }
    if (!plain.norm().multiply(pivot.b().norm()).equals(norm.pow(2).shiftLeft(2))) {
      throw new SearchFailure("an ideal has the wrong norm");
    }
    return new Ideal(norm, new Quaternion(p, plain, Gaussian.of(0, 0)), pivot);
  }

  private static Gaussian remainder(Gaussian x, Gaussian y) {
    return x.minus(y.times(x.nearest(y)));
  }

  private static Gaussian gcd(Gaussian first, Gaussian second) {
    Gaussian x = first;
    Gaussian y = second;
    while (!y.isZero()) {
      Gaussian rest = remainder(x, y);
      x = y;
      y = rest;
    }
    return x;
  }

  /** Lagrange's reduction, after which v is a shortest element. */
  public Ideal reduced() {
    Quaternion shorter = v;
    Quaternion longer = w;
    // The Gram matrix over the norm, which is still whole.
    DotInteger first = v.dot(v).divide(norm);
    DotInteger second = w.dot(w).divide(norm);
    Gaussian mixed = v.hermitian(w).over(norm);
    while (true) {
      Gaussian quotient = mixed.nearest(first);
      Gaussian rest = mixed.minus(quotient.times(first));
      second = second.subtract(quotient.dot(mixed.plus(rest)));
      longer = longer.minus(shorter.after(quotient));
      if (second.compareTo(first) >= 0) {
        return new Ideal(norm, shorter, longer);
      }
      Quaternion element = shorter;
      shorter = longer;
      longer = element;
      DotInteger length = first;
      first = second;
      second = length;
      mixed = rest.conjugate();
    }
  }

  /** Takes the units of Z[i] out of a reduced basis, as SQIsign's known answers need. */
  public Ideal oriented() {
    Quaternion first = v;
    while (!first.a().isInFirstQuadrant()) {
      first = first.after(I);
    }
    Quaternion second = w;
    while (!first.hermitian(second).isInFirstQuadrant()) {
      second = second.after(I);
    }
    return new Ideal(norm, first, second);
  }

  public Quaternion element(Gaussian timesV, Gaussian timesW) {
    return v.after(timesV).plus(w.after(timesW));
  }

  /** The norm of an element over that of the ideal. */
  public DotInteger degree(Quaternion element) {
    return element.norm().divide(norm);
  }

  /** Returns I conj(beta) / N. It is inert if beta's coefficients in Z[i] have no common factor. */
  public InertIdeal equivalent(Quaternion beta) throws SearchFailure {
    DotInteger degree = degree(beta);
    Quaternion conjugate = beta.conjugate();
    Quaternion pivot = span(degree, v.times(conjugate).over(norm), w.times(conjugate).over(norm)).w;
    if (!pivot.b().norm().equals(DotInteger.ONE)) {
      throw new SearchFailure("an ideal is not inert");
    }
    Gaussian xy = pivot.after(pivot.b().conjugate()).plainPart().mod(degree);
    return new InertIdeal(beta.p(), degree, xy.real(), xy.imaginary());
  }
}
