import SourceFacts

/// The entry point of a program of tests. Linux has no runtime that could find XCTest's methods, so they are listed.
struct TestMain {
    static let moduleName: String = "SheenTestMain"
    static let symbol: String = "sheen_tests_main"
    /// Names the library whose tests are to run.
    static let libraryVariable: String = "SHEEN_TEST_LIBRARY"

    let tests: [Module]
    let platform: Platform

    var source: String {
        """
        import Foundation
        import Testing
        import XCTest
        \(tests.map { "@testable import \($0.name)" }.joined(separator: "\n"))

        @_silgen_name("sheen_prepare_program") func prepareProgram()

        @_cdecl("\(Self.symbol)") public func testsMain() {
            prepareProgram()
            guard ProcessInfo.processInfo.environment["\(Self.libraryVariable)"] == "XCTest" else {
                Task { await Testing.__swiftPMEntryPoint() as Never }
                while true { RunLoop.main.run(until: .distantFuture) }
            }
            var cases: [XCTestCaseEntry] = []
            func add<Case: XCTestCase>(_ type: Case.Type, _ methods: [(String, (Case) -> () throws -> Void)]) {
                let filter: String = CommandLine.arguments.dropFirst(2).first ?? "."
                let chosen = methods.filter { "\\(String(reflecting: type))/\\($0.0)".contains(try! Regex(filter)) }
                if !chosen.isEmpty { cases.append(testCase(chosen)) }
            }
        \(tests.flatMap(registrations).joined(separator: "\n"))
            if cases.isEmpty { exit(\(UnitTestRun.noTestsStatus)) }
            XCTMain(cases, arguments: [CommandLine.arguments[0]]) as Never
        }

        """
    }

    /// Xcode's template gives a class the name of its module, which it then hides.
    private func qualified(_ name: String, in module: Module) -> String {
        module.sources.contains { $0.facts.types.contains(module.name) } ? name : "\(module.name).\(name)"
    }

    /// A class also runs the tests of its superclasses.
    private func registrations(of module: Module) -> [String] {
        let context = Condition.Context(platform: platform, flags: module.options.conditions)
        let methods: [SourceFacts.TestMethod] = module.sources.flatMap(\.facts.testMethods).filter {
            $0.condition.value(in: context) != false
        }
        let superclasses = Dictionary(module.sources.flatMap(\.facts.superclasses)) { first, _ in first }
        return superclasses.keys.sorted().compactMap { name in
            let lineage: [String] = Array(sequence(first: name) { superclasses[$0] }.prefix(superclasses.count + 1))
            var seen: Set<String> = []
            let own = methods.filter { lineage.contains($0.type) && seen.insert($0.name).inserted }
            guard lineage.last?.hasSuffix("TestCase") == true, !own.isEmpty else { return nil }
            let entries: [String] = own.map { method in
                let call: String =
                    method.isAsync
                    ? "asyncTest { test in { try await test.`\(method.name)`() } }"
                    : "{ test in { try MainActor.assumeIsolated { _ = try test.`\(method.name)`() } } }"
                return "        (\(String(reflecting: method.name)), \(call)),\n"
            }
            return "    add(\(qualified(name, in: module)).self, [\n\(entries.joined())    ])"
        }
    }
}
