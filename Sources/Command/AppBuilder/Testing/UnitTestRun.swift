import AppInterface
import Foundation
import SheenSupport

/// A folder's app with its unit tests, as one program.
package struct UnitTestRun {
    /// What Swift Testing exits with when no test is chosen. The generated `main` does the same for XCTest.
    static let noTestsStatus: Int32 = 69

    private let app: BuiltApp

    package init(folder: String, options: BuildOptions) throws {
        var options: BuildOptions = options
        options.includesTests = true
        var purpose = Purpose(name: "test")
        purpose.entryPoint = ("AppDriver", TestMain.symbol)
        app = try BuiltApp(folder: folder, options: options, for: purpose)
    }

    /// Each library runs in a process of its own, since neither returns.
    package func passes(matching filter: String?, on device: DeviceChoice) throws -> Bool {
        let imports: Set<String> = app.build.project.modules.dropLast().flatMap(\.sources).imports(
            for: app.build.project.app.variant.platform)
        let statuses: [Int32] = try ["XCTest", "Testing"].filter(imports.contains).map { library in
            let run = try IsolatedRun(of: app)
            let status: Int32 = try run.status(
                arguments: filter.map { ["--filter", $0] } ?? [],
                with: [TestMain.libraryVariable: library, DeviceChoice.variable: device.jsonText()])
            if status > 128 {
                Log.writeToStandardError("sheen: error: a test has stopped the run: \(run.crash(status: status))")
            }
            return status
        }
        guard statuses.contains(where: { $0 != Self.noTestsStatus }) else {
            throw SheenError(filter.map { "no test matches '\($0)'" } ?? "the test files hold no test")
        }
        return statuses.allSatisfy { $0 == 0 || $0 == Self.noTestsStatus }
    }
}
