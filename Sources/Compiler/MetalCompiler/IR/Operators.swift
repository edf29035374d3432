enum UnaryOperator: String {
    case plus = "+"
    case negate = "-"
    case not = "!"
    case complement = "~"
}

enum BinaryOperator: String {
    case add = "+"
    case subtract = "-"
    case multiply = "*"
    case divide = "/"
    case remainder = "%"
    case bitAnd = "&"
    case bitOr = "|"
    case bitXor = "^"
    case shiftLeft = "<<"
    case shiftRight = ">>"
    case less = "<"
    case greater = ">"
    case lessEqual = "<="
    case greaterEqual = ">="
    case equal = "=="
    case notEqual = "!="
    case and = "&&"
    case or = "||"

    /// Higher binds tighter. C++ and GLSL agree.
    var precedence: Int {
        switch self {
        case .or: 1
        case .and: 2
        case .bitOr: 3
        case .bitXor: 4
        case .bitAnd: 5
        case .equal, .notEqual: 6
        case .less, .greater, .lessEqual, .greaterEqual: 7
        case .shiftLeft, .shiftRight: 8
        case .add, .subtract: 9
        case .multiply, .divide, .remainder: 10
        }
    }

    var isLogical: Bool { precedence <= 2 }
    var isBitwise: Bool { precedence >= 3 && precedence <= 5 }
    var isComparison: Bool { precedence == 6 || precedence == 7 }
    var isShift: Bool { precedence == 8 }
    var needsIntegers: Bool { isBitwise || isShift || self == .remainder }

    func compare<Number: Comparable>(_ a: Number, _ b: Number) -> Bool {
        switch self {
        case .less: a < b
        case .greater: a > b
        case .lessEqual: a <= b
        case .greaterEqual: a >= b
        case .equal: a == b
        default: a != b
        }
    }
}
