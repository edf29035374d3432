/// A matrix of 2 columns: the type behind `simd_float2x2` to `simd_double2x4`.
@frozen public struct _Matrix2<Scalar: _Real, Column: SIMD & Sendable>: _Matrix where Column.Scalar == Scalar {
    public typealias Row = SIMD2<Scalar>

    /// The columns, from the left.
    public var columns: (Column, Column)

    /// Creates a matrix of zeros.
    @inlinable public init() { columns = (Column(), Column()) }

    /// Creates a matrix from its columns.
    @inlinable public init(columns: (Column, Column)) { self.columns = columns }

    /// Creates a matrix from its columns.
    @inlinable public init(_ c0: Column, _ c1: Column) { columns = (c0, c1) }

    @inlinable public subscript(column: Int) -> Column {
        get {
            switch column {
            case 0: columns.0
            case 1: columns.1
            default: preconditionFailure("Column index out of range")
            }
        }
        set {
            switch column {
            case 0: columns.0 = newValue
            case 1: columns.1 = newValue
            default: preconditionFailure("Column index out of range")
            }
        }
    }

    /// The product of two matrices.
    @inlinable public static func * <Left: _Matrix>(left: Left, right: Self) -> _Matrix2<Scalar, Left.Column>
    where Left.Row == Column {
        _Matrix2<Scalar, Left.Column>(left * right.columns.0, left * right.columns.1)
    }
}

/// The product of two matrices.
@inlinable public func simd_mul<M: _Matrix>(_ left: M, _ right: _Matrix2<M.Scalar, M.Row>) -> _Matrix2<
    M.Scalar, M.Column
> {
    left * right
}

extension _Matrix where Column == SIMD2<Scalar> {
    /// The matrix with rows and columns exchanged.
    @inlinable public var transpose: _Matrix2<Scalar, Row> { _Matrix2(row(0), row(1)) }
}

/// The matrix with rows and columns exchanged.
@inlinable public func simd_transpose<M: _Matrix>(_ matrix: M) -> _Matrix2<M.Scalar, M.Row>
where M.Column == SIMD2<M.Scalar> {
    matrix.transpose
}

/// A matrix with these columns.
@inlinable public func simd_matrix<V: SIMD & Sendable>(_ c0: V, _ c1: V) -> _Matrix2<V.Scalar, V>
where V.Scalar: _Real {
    _Matrix2(c0, c1)
}

/// A matrix of 3 columns: the type behind `simd_float3x2` to `simd_double3x4`.
@frozen public struct _Matrix3<Scalar: _Real, Column: SIMD & Sendable>: _Matrix where Column.Scalar == Scalar {
    public typealias Row = SIMD3<Scalar>

    /// The columns, from the left.
    public var columns: (Column, Column, Column)

    /// Creates a matrix of zeros.
    @inlinable public init() { columns = (Column(), Column(), Column()) }

    /// Creates a matrix from its columns.
    @inlinable public init(columns: (Column, Column, Column)) { self.columns = columns }

    /// Creates a matrix from its columns.
    @inlinable public init(_ c0: Column, _ c1: Column, _ c2: Column) { columns = (c0, c1, c2) }

    @inlinable public subscript(column: Int) -> Column {
        get {
            switch column {
            case 0: columns.0
            case 1: columns.1
            case 2: columns.2
            default: preconditionFailure("Column index out of range")
            }
        }
        set {
            switch column {
            case 0: columns.0 = newValue
            case 1: columns.1 = newValue
            case 2: columns.2 = newValue
            default: preconditionFailure("Column index out of range")
            }
        }
    }

    /// The product of two matrices.
    @inlinable public static func * <Left: _Matrix>(left: Left, right: Self) -> _Matrix3<Scalar, Left.Column>
    where Left.Row == Column {
        _Matrix3<Scalar, Left.Column>(left * right.columns.0, left * right.columns.1, left * right.columns.2)
    }
}

/// The product of two matrices.
@inlinable public func simd_mul<M: _Matrix>(_ left: M, _ right: _Matrix3<M.Scalar, M.Row>) -> _Matrix3<
    M.Scalar, M.Column
> {
    left * right
}

extension _Matrix where Column == SIMD3<Scalar> {
    /// The matrix with rows and columns exchanged.
    @inlinable public var transpose: _Matrix3<Scalar, Row> { _Matrix3(row(0), row(1), row(2)) }
}

/// The matrix with rows and columns exchanged.
@inlinable public func simd_transpose<M: _Matrix>(_ matrix: M) -> _Matrix3<M.Scalar, M.Row>
where M.Column == SIMD3<M.Scalar> {
    matrix.transpose
}

/// A matrix with these columns.
@inlinable public func simd_matrix<V: SIMD & Sendable>(_ c0: V, _ c1: V, _ c2: V) -> _Matrix3<V.Scalar, V>
where V.Scalar: _Real {
    _Matrix3(c0, c1, c2)
}

/// A matrix of 4 columns: the type behind `simd_float4x2` to `simd_double4x4`.
@frozen public struct _Matrix4<Scalar: _Real, Column: SIMD & Sendable>: _Matrix where Column.Scalar == Scalar {
    public typealias Row = SIMD4<Scalar>

    /// The columns, from the left.
    public var columns: (Column, Column, Column, Column)

    /// Creates a matrix of zeros.
    @inlinable public init() { columns = (Column(), Column(), Column(), Column()) }

    /// Creates a matrix from its columns.
    @inlinable public init(columns: (Column, Column, Column, Column)) { self.columns = columns }

    /// Creates a matrix from its columns.
    @inlinable public init(_ c0: Column, _ c1: Column, _ c2: Column, _ c3: Column) { columns = (c0, c1, c2, c3) }

    @inlinable public subscript(column: Int) -> Column {
        get {
            switch column {
            case 0: columns.0
            case 1: columns.1
            case 2: columns.2
            case 3: columns.3
            default: preconditionFailure("Column index out of range")
            }
        }
        set {
            switch column {
            case 0: columns.0 = newValue
            case 1: columns.1 = newValue
            case 2: columns.2 = newValue
            case 3: columns.3 = newValue
            default: preconditionFailure("Column index out of range")
            }
        }
    }

    /// The product of two matrices.
    @inlinable public static func * <Left: _Matrix>(left: Left, right: Self) -> _Matrix4<Scalar, Left.Column>
    where Left.Row == Column {
        _Matrix4<Scalar, Left.Column>(
            left * right.columns.0, left * right.columns.1, left * right.columns.2, left * right.columns.3)
    }
}

/// The product of two matrices.
@inlinable public func simd_mul<M: _Matrix>(_ left: M, _ right: _Matrix4<M.Scalar, M.Row>) -> _Matrix4<
    M.Scalar, M.Column
> {
    left * right
}

extension _Matrix where Column == SIMD4<Scalar> {
    /// The matrix with rows and columns exchanged.
    @inlinable public var transpose: _Matrix4<Scalar, Row> { _Matrix4(row(0), row(1), row(2), row(3)) }
}

/// The matrix with rows and columns exchanged.
@inlinable public func simd_transpose<M: _Matrix>(_ matrix: M) -> _Matrix4<M.Scalar, M.Row>
where M.Column == SIMD4<M.Scalar> {
    matrix.transpose
}

/// A matrix with these columns.
@inlinable public func simd_matrix<V: SIMD & Sendable>(_ c0: V, _ c1: V, _ c2: V, _ c3: V) -> _Matrix4<V.Scalar, V>
where V.Scalar: _Real {
    _Matrix4(c0, c1, c2, c3)
}
