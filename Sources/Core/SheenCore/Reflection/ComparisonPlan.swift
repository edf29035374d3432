import Foundation
import SheenSupport

/// A type that knows better than reflection when two of its values make the same view.
package protocol CustomMatching {
    @MainActor func matches(_ other: Self) -> Bool
}

/// Whether two values are known to be the same. A wrong "no" costs only an update.
@MainActor
package func valuesMatch<Value>(_ a: Value, _ b: Value) -> Bool {
    ComparisonPlan.of(Value.self).matches(a, b)
}

/// Compares values of one type field by field, so that padding is never read and views need not be `Equatable`.
/// Objects and closures match only themselves.
@MainActor
final class ComparisonPlan {
    private typealias Test = @MainActor (UnsafeRawPointer, UnsafeRawPointer) -> Bool

    private struct Step {
        let offset: Int
        var size: Int
        /// Decides when the bytes differ.
        let test: Test?
    }

    private static let cache: TypeCache<ComparisonPlan> = TypeCache()
    private static let customs: Adopters<any CustomMatching.Type> = Adopters()
    private static let equatables: Adopters<any Equatable.Type> = Adopters()
    private static let numbers: Adopters<any Numeric.Type> = Adopters()
    private static let collections: Adopters<any Collection.Type> = Adopters()
    private var steps: [Step] = []

    static func of(_ type: Any.Type) -> ComparisonPlan {
        cache.plan(for: type) {
            let plan = ComparisonPlan()
            plan.add(type, at: 0)
            return plan
        }
    }

    func matches<Value>(_ a: Value, _ b: Value) -> Bool {
        withUnsafePointer(to: a) { a in withUnsafePointer(to: b) { b in matchesBytes(a, b) } }
    }

    private func matchesBytes(_ a: UnsafeRawPointer, _ b: UnsafeRawPointer) -> Bool {
        for step in steps where memcmp(a + step.offset, b + step.offset, step.size) != 0 {
            guard step.test?(a + step.offset, b + step.offset) == true else { return false }
        }
        return true
    }

    private func add(_ type: Any.Type, at offset: Int) {
        let size = Field.size(of: type)
        guard size > 0 else { return }
        if let custom = Self.customs.cast(type) {
            steps.append(Step(offset: offset, size: size, test: Self.customTest(custom)))
        } else if Self.prefersEquality(type), let equatable = Self.equatables.cast(type) {
            steps.append(Step(offset: offset, size: size, test: Self.equalityTest(equatable)))
        } else if let fields = Field.all(of: type) {
            for field in fields { add(field.type, at: offset + field.offset) }
        } else if let last = steps.last, last.test == nil, last.offset + last.size == offset {
            steps[steps.count - 1].size += size
        } else {
            steps.append(Step(offset: offset, size: size, test: nil))
        }
    }

    /// An app's `==` often looks only at an id, so it is used only where fields cannot be read.
    private static func prefersEquality(_ type: Any.Type) -> Bool {
        if type is AnyClass { return type is AnyKeyPath.Type }
        if numbers.cast(type) != nil { return false }
        return collections.cast(type) != nil || type == AnyHashable.self || Field.all(of: type) == nil
    }

    private static func customTest<Value: CustomMatching>(_: Value.Type) -> Test {
        { $0.assumingMemoryBound(to: Value.self).pointee.matches($1.assumingMemoryBound(to: Value.self).pointee) }
    }

    private static func equalityTest<Value: Equatable>(_: Value.Type) -> Test {
        { $0.assumingMemoryBound(to: Value.self).pointee == $1.assumingMemoryBound(to: Value.self).pointee }
    }
}

extension Optional: CustomMatching {
    @MainActor package func matches(_ other: Wrapped?) -> Bool {
        guard let self, let other else { return self == nil && other == nil }
        return valuesMatch(self, other)
    }
}

extension Array: CustomMatching {
    @MainActor package func matches(_ other: [Element]) -> Bool {
        guard count == other.count else { return false }
        let plan = ComparisonPlan.of(Element.self)
        return indices.allSatisfy { plan.matches(self[$0], other[$0]) }
    }
}
