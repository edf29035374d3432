import Foundation
import Testing

/// The rules of `docs/architecture.md`, checked against what the sources import.
struct ModuleRuleTests {
    private static let modules = Set(
        (try? FileManager.default.contentsOfDirectory(atPath: Checkout.root.path + "/Sources")) ?? [])

    private static let imports: [String: Set<String>] = modules.reduce(into: [:]) { result, module in
        let lines = Checkout.files(in: "Sources/\(module)", suffix: ".swift").flatMap {
            Checkout.text(of: $0).split(separator: "\n")
        }
        let statements = lines.filter { $0.split(separator: " ").dropLast().last == "import" && !$0.hasPrefix(" ") }
        result[module] = modules.intersection(statements.compactMap { $0.split(separator: " ").last.map(String.init) })
    }

    private func reach(of module: String) -> Set<String> {
        var (found, pending) = (Set<String>(), [module])
        while let next = pending.popLast() {
            pending += (Self.imports[next] ?? []).filter { found.insert($0).inserted }
        }
        return found
    }

    @Test func onlyMetalCallsOpenGL() {
        #expect(Self.imports.filter { $0.value.contains("COpenGLES") }.map(\.key) == ["Metal"])
    }

    @Test(arguments: [
        "MetalCompiler", "SheenCore", "SheenViews", "ShaderView", "MirrorUI", "SheenRendering", "SheenHTML",
    ])
    func aPureModuleReachesNoCLibrary(module: String) {
        let inC = Self.modules.filter { Checkout.files(in: "Sources/\($0)", suffix: ".swift").isEmpty }
        #expect(Self.modules.contains(module))
        #expect(reach(of: module).intersection(inC) == [])
    }

    @Test func importsPointDownTheTableOfLayers() {
        let page = Checkout.text(of: Checkout.root.appendingPathComponent("docs/architecture.md"))
        let rows = page.split(separator: "\n").drop { !$0.hasPrefix("| Layer") }.prefix { $0.hasPrefix("|") }
        var layers: [String: Int] = [:]
        for (depth, row) in rows.enumerated() {
            for name in row.split(separator: "|")[1].split(separator: "`") { layers[String(name)] = depth }
        }
        for (module, imported) in Self.imports where !imported.isEmpty {
            #expect(layers[module] != nil, "\(module) is not in the table")
            for other in imported {
                #expect(layers[other] ?? .max >= layers[module] ?? 0, "\(module) imports \(other)")
            }
        }
    }
}
