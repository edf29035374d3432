/// What matrices of every shape share. They are stored by column, as Metal's are.
public protocol _Matrix: Equatable, Sendable, CustomDebugStringConvertible {
    /// The type of the entries.
    associatedtype Scalar: _Real
    /// A vector with a lane for each row.
    associatedtype Column: SIMD & Sendable where Column.Scalar == Scalar
    /// A vector with a lane for each column.
    associatedtype Row: SIMD & Sendable where Row.Scalar == Scalar

    /// Creates a matrix of zeros.
    init()

    /// One column.
    subscript(column: Int) -> Column { get set }
}

extension _Matrix {
    /// Creates a matrix with `scalar` all along its diagonal.
    @inlinable public init(_ scalar: Scalar) {
        self.init()
        for index in 0..<min(Row.scalarCount, Column.scalarCount) { self[index, index] = scalar }
    }

    /// Creates a matrix from its columns.
    @inlinable public init(_ columns: [Column]) {
        precondition(columns.count == Row.scalarCount, "Wrong number of columns")
        self.init()
        for index in columns.indices { self[index] = columns[index] }
    }

    /// Creates a matrix from its rows.
    @inlinable public init(rows: [Row]) {
        self.init((0..<Row.scalarCount).map { column in Column(rows.map { $0[column] }) })
    }

    /// One entry.
    @inlinable public subscript(column: Int, row: Int) -> Scalar {
        get { self[column][row] }
        set { self[column][row] = newValue }
    }

    /// The type's name and the columns.
    public var debugDescription: String {
        let columns: [[Scalar]] = (0..<Row.scalarCount).map { column in self[column].indices.map { self[column, $0] } }
        return "simd_\("\(Scalar.self)".lowercased())\(Row.scalarCount)x\(Column.scalarCount)(\(columns))"
    }

    @inlinable func row(_ index: Int) -> Row { Row.byLane { self[$0, index] } }

    @inlinable static func byColumn(_ make: (Int) -> Column) -> Self {
        var matrix = Self()
        for index in 0..<Row.scalarCount { matrix[index] = make(index) }
        return matrix
    }

    /// Whether all entries are equal.
    @inlinable public static func == (left: Self, right: Self) -> Bool {
        (0..<Row.scalarCount).allSatisfy { left[$0] == right[$0] }
    }

    /// The sum of two matrices.
    @inlinable public static func + (left: Self, right: Self) -> Self { byColumn { left[$0] + right[$0] } }
    /// The difference of two matrices.
    @inlinable public static func - (left: Self, right: Self) -> Self { byColumn { left[$0] - right[$0] } }
    /// The matrix with every entry negated.
    @inlinable public static prefix func - (matrix: Self) -> Self { byColumn { -matrix[$0] } }
    /// A matrix times a number.
    @inlinable public static func * (left: Self, right: Scalar) -> Self { byColumn { left[$0] * right } }
    /// A number times a matrix.
    @inlinable public static func * (left: Scalar, right: Self) -> Self { right * left }
    /// Adds a matrix.
    @inlinable public static func += (left: inout Self, right: Self) { left = left + right }
    /// Subtracts a matrix.
    @inlinable public static func -= (left: inout Self, right: Self) { left = left - right }
    /// Multiplies by a number.
    @inlinable public static func *= (left: inout Self, right: Scalar) { left = left * right }

    /// Multiplies on the right by a square matrix.
    @inlinable public static func *= <Square: _Matrix>(left: inout Self, right: Square)
    where Square.Row == Row, Square.Column == Row {
        left = byColumn { left * right[$0] }
    }

    /// A matrix times a column.
    @inlinable public static func * (left: Self, right: Row) -> Column {
        var sum = Column()
        for index in right.indices { sum += left[index] * right[index] }
        return sum
    }

    /// A row times a matrix.
    @inlinable public static func * (left: Column, right: Self) -> Row {
        Row.byLane { simd_dot(left, right[$0]) }
    }
}

extension _Matrix where Row == Column {
    /// Creates a matrix with this diagonal and zeros elsewhere.
    @inlinable public init(diagonal: Column) {
        self.init()
        for index in diagonal.indices { self[index, index] = diagonal[index] }
    }

    /// The matrix that undoes this one. When there is none, its entries are not finite.
    @inlinable public var inverse: Self { eliminated().inverse }

    /// The factor by which the matrix scales volumes.
    @inlinable public var determinant: Scalar { eliminated().determinant }

    /// Gauss-Jordan elimination by columns, with the largest pivot each time.
    @inlinable func eliminated() -> (inverse: Self, determinant: Scalar) {
        var (matrix, inverse) = (self, Self(1))
        var determinant: Scalar = 1
        for index in 0..<Row.scalarCount {
            var best: Int = index
            for other in index..<Row.scalarCount where matrix[other, index].magnitude > matrix[best, index].magnitude {
                best = other
            }
            let pivot: Scalar = matrix[best, index]
            if pivot == 0 { return (Self.byColumn { _ in Column(repeating: .nan) }, 0) }
            determinant *= best == index ? pivot : -pivot
            (matrix[best], matrix[index]) = (matrix[index], matrix[best] / pivot)
            (inverse[best], inverse[index]) = (inverse[index], inverse[best] / pivot)
            for other in 0..<Row.scalarCount where other != index {
                let factor: Scalar = matrix[other, index]
                matrix[other] -= matrix[index] * factor
                inverse[other] -= inverse[index] * factor
            }
        }
        return (inverse, determinant)
    }
}
