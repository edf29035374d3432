import CoreGraphics
import SheenSupport
import Testing

@testable import SheenAssets

/// Templates are set at 100 points, so a unit of theirs is a hundredth of the font size.
struct SymbolTemplateTests {
    private func template(_ designs: [String: String], margins: [String: Int] = [:], style: String = "") throws
        -> SymbolTemplate
    {
        let baselines: [Character: Double] = ["S": 700, "M": 1100, "L": 1500]
        var guides: [String] = margins.map { "<line id='\($0)' x1='\($1)' x2='\($1)' y1='0' y2='9'/>" }
        for (scale, y) in baselines {
            guides.append("<line id='Baseline-\(scale)' x1='0' x2='9' y1='\(y)' y2='\(y)'/>")
            guides.append("<line id='Capline-\(scale)' x1='0' x2='9' y1='\(y - 70.459)' y2='\(y - 70.459)'/>")
        }
        let groups: [String] = designs.map {
            "<g id='\($0)' transform='translate(1000 \(baselines[$0.last ?? "M"] ?? 0))'>\($1)</g>"
        }
        let folder = try TemporaryFolder()
        let text: String = """
            <svg width='3300' height='2200'><style>\(style)</style><g id='Notes'><rect width='3300' height='2200'/></g>
            <g id='Guides'>\(guides.joined())</g><g id='Symbols'>\(groups.joined())</g></svg>
            """
        return try SymbolTemplate(path: folder.write(text, to: "a.svg"))
    }

    /// It stands on the baseline, 10 from its group's origin.
    private func bar(_ width: Int, classes: String = "") -> String {
        "<path class='\(classes)' d='M10 0V-40H\(10 + width)V0Z'/>"
    }

    private func units(_ length: CGFloat) -> CGFloat { (length * 1000).rounded() / 10 }

    private func inkWidth(_ template: SymbolTemplate, _ weight: Int, _ scale: SymbolDesign.Scale) -> CGFloat {
        units(template.symbol(SymbolDesign(weight: weight, scale: scale)).layers[0].outline.bounds.width)
    }

    private let regular: SymbolDesign = SymbolDesign(weight: 400, scale: .medium)

    @Test(arguments: ["", "-Regular-M"]) func guidesPlaceTheSymbol(suffix: String) throws {
        let template = try template(
            ["Regular-M": bar(80), "Bold-M": bar(100)],
            margins: ["left-margin" + suffix: 1000, "right-margin" + suffix: 1085])
        let symbol: Symbol = template.symbol(regular)
        #expect([symbol.size.width, symbol.layers[0].outline.bounds.minX].map(units) == [85, 10])
        // The bar's middle is 20 above the baseline, and that of a capital is 35.2.
        #expect(units(symbol.rise) == -15.2)
        #expect(units(template.symbol(SymbolDesign(weight: 700, scale: .medium)).size.width) == 105)
    }

    @Test func theNearestDesignStandsIn() throws {
        let template = try template(["Regular-M": bar(100), "Black-M": bar(200), "Regular-L": bar(150)])
        #expect([inkWidth(template, 500, .medium), inkWidth(template, 800, .medium)] == [100, 200])
        #expect([inkWidth(template, 400, .small), inkWidth(template, 400, .large)] == [78.3, 150])
    }

    @Test func threeSourcesGiveEveryDesign() throws {
        let template = try template([
            "Ultralight-S": bar(40), "Regular-S": bar(100), "Black-S": bar(200), "Heavy-S": bar(7),
        ])
        #expect([300, 700, 800].map { inkWidth(template, $0, .small) } == [80, 150, 7])
        #expect(inkWidth(template, 400, .medium) == units((1 - 0.182 * 0.6) / 0.783))
    }

    @Test func sourcesThatDoNotMatchAreNotBlended() throws {
        let template = try template(["Ultralight-S": bar(40), "Regular-S": bar(100), "Black-S": bar(200) + bar(1)])
        #expect(inkWidth(template, 500, .small) == 100)
    }

    @Test func annotationsMakeLayers() throws {
        let back: String = bar(100, classes: "monochrome-0 hierarchical-1:secondary multicolor-0:custom")
        let front: String = "<path class='monochrome-1 hierarchical-0:primary' d='M0 5V-45H40V5Z'/>"
        let style: String = """
            .monochrome-0 {-sfsymbols-variable-threshold:0.5}
            .monochrome-1 {opacity:0.0;-sfsymbols-clear-behind:true}
            .multicolor-0:custom {fill:#FFFFFF}
            """
        let template = try template(["Regular-M": back + front], style: style)
        #expect(template.symbol(regular).layers.map { units($0.outline.bounds.width) } == [70])
        #expect([0.4, 0.6].map { template.symbol(regular, value: $0).layers[0].opacity } == [0.3, 1])
        #expect(template.symbol(regular, mode: .hierarchical).layers.map(\.ink) == [.level(0), .level(1)])
        #expect(template.symbol(regular, mode: .multicolor).layers.map(\.ink) == [.color(name: "custom", fill: .white)])
    }

    @Test func aPlainSVGIsRefused() {
        let error = #expect(throws: SheenError.self) { try template([:]) }
        #expect(error?.description.hasSuffix("it has no group such as 'Regular-M'") == true)
    }
}
