import Foundation
import Testing

/// The rules of `docs/architecture.md`, checked against what the sources import.
struct ModuleRuleTests {
    private static let layers = names(in: "Sources")
    /// Each module's layer.
    private static let modules = Dictionary(
        uniqueKeysWithValues: layers.flatMap { layer in names(in: "Sources/" + layer).map { ($0, layer) } })
    private static let imports: [String: Set<String>] = modules.reduce(into: [:]) { result, module in
        result[module.key] = Checkout.imports(in: "Sources/\(module.value)/\(module.key)").intersection(modules.keys)
    }

    private static func names(in folder: String) -> [String] {
        (try? FileManager.default.contentsOfDirectory(atPath: Checkout.root.path + "/" + folder)) ?? []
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
        let inC = Self.modules.filter { Checkout.files(in: "Sources/\($1)/\($0)", suffix: ".swift").isEmpty }.keys
        #expect(Self.modules[module] != nil)
        #expect(reach(of: module).intersection(inC) == [])
    }

    @Test func importsPointUpTheTableOfLayers() throws {
        let page = Checkout.text(of: Checkout.root.appendingPathComponent("docs/architecture.md"))
        let rows = page.split(separator: "\n").drop { !$0.hasPrefix("| Layer") }.prefix { $0.hasPrefix("|") }
        let order = rows.dropFirst(2).map { String($0.split(separator: "`")[1]) }
        #expect(order.sorted() == Self.layers.sorted())
        let depths = Self.modules.compactMapValues(order.firstIndex)
        for (module, imported) in Self.imports {
            for other in imported {
                #expect(try #require(depths[other]) <= #require(depths[module]), "\(module) imports \(other)")
            }
        }
    }
}
