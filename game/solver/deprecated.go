package solver

import "context"

// FindProof returns the easiest proof of a safe cell: the fewest numbers that
// it can find, and the mine total only as a last resort. Among equals it takes
// the cell closest to near. It fails with [ErrNoSafeCell] or [ErrGaveUp], or as [Analyze] does.
//
// Deprecated: use [FindHint], whose steps are the ones that a person would take.
func FindProof(ctx context.Context, p Position, near, limit int) (*Proof, error) {
	if err := p.validate(); err != nil {
		return nil, err
	}
	truth := borrow(ctx, p, limit)
	defer truth.release()
	s := truth.borrowCopy(0)
	defer s.release()
	// Even the shortest proof is worth nothing unless some layout fits the whole position.
	if conflict, possible := truth.solve(); !possible {
		return nil, impossible(ctx, p, conflict, truth.clash)
	}
	if proof := s.shortProof(p, near); proof != nil {
		return proof, nil
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	a := Analysis{
		position: p, Exact: truth.exact,
		Safe: truth.cells(truth.provedSafe), safeWithoutTotal: truth.cells(truth.provedSafe[:truth.safeWithoutTotal]),
	}
	return a.Proof(ctx, near)
}

// Proof is [FindProof] for a position that is already analysed.
//
// Deprecated: use [FindHint], and [Analysis.ProofOf] for its cell.
func (a *Analysis) Proof(ctx context.Context, near int) (*Proof, error) {
	switch {
	case len(a.Safe) == 0 && a.Exact:
		return nil, ErrNoSafeCell
	case len(a.Safe) == 0:
		return nil, ErrGaveUp
	}
	p := a.position
	s := borrow(ctx, p, explanationLimit)
	defer s.release()
	proof := s.shortProof(p, near)
	switch {
	case proof != nil:
	case len(a.safeWithoutTotal) > 0:
		proof = s.newProof(s.shortestChain(p.nearestFirst(a.safeWithoutTotal, near), 3))
	default:
		proof = s.totalProof(p, p.nearestFirst(a.Safe, near)[0])
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return proof, nil
}
