import Foundation
import SheenSupport
import Testing

private protocol Marked {}
private protocol Refined: Marked {}
private struct Plain: Refined {}
private class Parent: Marked {}
private final class Child<Value>: Parent {}

extension Array: Marked where Element: Marked {}
extension timeval: Marked {}

@MainActor
struct AdoptersTests {
    @Test func itAnswersAsTheRuntimeDoes() {
        let (marked, collections) = (Adopters<any Marked.Type>(), Adopters<any Collection.Type>())
        let types: [Any.Type] = [
            Plain.self, Parent.self, Child<Int>.self, [Plain].self, [Int].self, Plain?.self, timeval.self,
            timespec.self,
            String.self, NSObject.self, (Plain, Plain).self, (() -> Void).self, (any Marked).self, Plain.Type.self,
        ]
        #expect(types.map { marked.cast($0) != nil } == types.map { $0 is any Marked.Type })
        #expect(types.map { collections.cast($0) != nil } == types.map { $0 is any Collection.Type })
    }
}
