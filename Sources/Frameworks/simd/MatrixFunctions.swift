/// A matrix times a column.
@inlinable public func simd_mul<M: _Matrix>(_ x: M, _ y: M.Row) -> M.Column { x * y }

/// A matrix times a column.
@inlinable public func matrix_multiply<M: _Matrix>(_ x: M, _ y: M.Row) -> M.Column { simd_mul(x, y) }

/// A row times a matrix.
@inlinable public func simd_mul<M: _Matrix>(_ x: M.Column, _ y: M) -> M.Row { x * y }

/// A row times a matrix.
@inlinable public func matrix_multiply<M: _Matrix>(_ x: M.Column, _ y: M) -> M.Row { simd_mul(x, y) }

/// A number times a matrix.
@inlinable public func simd_mul<M: _Matrix>(_ x: M.Scalar, _ y: M) -> M { x * y }

/// A number times a matrix.
@inlinable public func matrix_scale<M: _Matrix>(_ x: M.Scalar, _ y: M) -> M { simd_mul(x, y) }

/// The product of two square matrices.
@inlinable public func matrix_multiply<M: _Matrix>(_ x: M, _ y: M) -> M where M.Row == M.Column {
    M.byColumn { x * y[$0] }
}

/// The sum of two matrices.
@inlinable public func simd_add<M: _Matrix>(_ x: M, _ y: M) -> M { x + y }

/// The sum of two matrices.
@inlinable public func matrix_add<M: _Matrix>(_ x: M, _ y: M) -> M { simd_add(x, y) }

/// The difference of two matrices.
@inlinable public func simd_sub<M: _Matrix>(_ x: M, _ y: M) -> M { x - y }

/// The difference of two matrices.
@inlinable public func matrix_sub<M: _Matrix>(_ x: M, _ y: M) -> M { simd_sub(x, y) }

/// The matrix that undoes `x`. When there is none, its entries are not finite.
@inlinable public func simd_inverse<M: _Matrix>(_ x: M) -> M where M.Row == M.Column { x.inverse }

/// The matrix that undoes `x`. When there is none, its entries are not finite.
@inlinable public func matrix_invert<M: _Matrix>(_ x: M) -> M where M.Row == M.Column { simd_inverse(x) }

/// The factor by which `x` scales volumes.
@inlinable public func simd_determinant<M: _Matrix>(_ x: M) -> M.Scalar where M.Row == M.Column { x.determinant }

/// The factor by which `x` scales volumes.
@inlinable public func matrix_determinant<M: _Matrix>(_ x: M) -> M.Scalar where M.Row == M.Column {
    simd_determinant(x)
}

/// The sum of the diagonal.
@inlinable public func simd_trace<M: _Matrix>(_ x: M) -> M.Scalar where M.Row == M.Column {
    (0..<M.Row.scalarCount).reduce(0) { $0 + x[$1, $1] }
}

/// Whether all entries are equal.
@inlinable public func simd_equal<M: _Matrix>(_ x: M, _ y: M) -> Bool { x == y }

/// Whether all entries are equal.
@inlinable public func matrix_equal<M: _Matrix>(_ x: M, _ y: M) -> Bool { simd_equal(x, y) }

/// Whether no two entries differ by more than `tolerance`.
@inlinable public func simd_almost_equal_elements<M: _Matrix>(_ x: M, _ y: M, _ tolerance: M.Scalar) -> Bool {
    (0..<M.Row.scalarCount).allSatisfy { all(simd_abs(x[$0] - y[$0]) .<= tolerance) }
}
