"""What the proofs of scalar multiplications in a group of prime order share, whatever the curve's formulas."""
