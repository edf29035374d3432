import Foundation
import SheenImages
import SheenSupport

/// Mountains over a lake, written as SVG. The scene is 160 by 100 units and is cropped to fill the picture.
struct Landscape {
    struct Palette {
        var sky: [String]
        var sun: String
        var sunX: Int
        var ridges: [String]
        var lake: [String]
        var trees: String

        static let sunset: Palette = Palette(
            sky: ["#1d2b78", "#8a3fa8", "#f2607c", "#ffc46b"], sun: "#fff4cf", sunX: 104,
            ridges: ["#b2508f", "#713583", "#382468"], lake: ["#f78f7a", "#23808f"], trees: "#0b2f38")
        static let night: Palette = Palette(
            sky: ["#040a24", "#0a2f55", "#11808a", "#8ff0c0"], sun: "#e9f6ff", sunX: 52,
            ridges: ["#2f7f9b", "#1a5278", "#0e2d50"], lake: ["#3fb5a8", "#0a1c45"], trees: "#030b18")
    }

    var size: PixelSize
    var palette: Palette
    var isCard: Bool

    private static let horizon: Double = 70

    func bitmap() throws -> Bitmap {
        let svg = """
            <svg xmlns="http://www.w3.org/2000/svg" width="\(size.width)" height="\(size.height)">
            \(gradient("sky", palette.sky))\(gradient("lake", palette.lake))
            <radialGradient id="glow"><stop stop-color="\(palette.sun)" stop-opacity=".8"/>
            <stop offset="1" stop-color="\(palette.sun)" stop-opacity="0"/></radialGradient>
            <clipPath id="card"><path clip-rule="evenodd" d="\(cardOutline)"/></clipPath>
            <g\(isCard ? " clip-path=\"url(#card)\"" : "")>
            <svg width="100%" height="100%" viewBox="0 0 160 100" preserveAspectRatio="xMidYMid slice">
            <rect width="160" height="72" fill="url(#sky)"/>\(stars)
            <circle cx="\(palette.sunX)" cy="40" r="32" fill="url(#glow)"/>
            <circle cx="\(palette.sunX)" cy="40" r="12" fill="\(palette.sun)"/>\(ridges)
            <rect y="\(Self.horizon)" width="160" height="31" fill="url(#lake)"/>\(ripples)\(boat)\(trees)
            </svg></g></svg>
            """
        guard Bitmap.canDecodeSVG else {
            throw SheenError(
                "the built-in picture needs GdkPixbuf's SVG loader; install it with `sudo apt install librsvg2-common`, "
                    + "or give a picture of your own with --input or --texture")
        }
        return try Bitmap(decoding: Array(svg.utf8), size: size)
    }

    private func gradient(_ id: String, _ colors: [String]) -> String {
        let stops = colors.enumerated().map {
            "<stop offset='\(Double($0) / Double(colors.count - 1))' stop-color='\($1)'/>"
        }
        return "<linearGradient id='\(id)' x2='0' y2='1'>\(stops.joined())</linearGradient>"
    }

    /// Evenly spread values from 0 to 1 that look random: the fractions of an irrational's multiples.
    private func scatter(_ index: Int, _ step: Double) -> Double {
        (Double(index + 1) * step).truncatingRemainder(dividingBy: 1)
    }

    /// A rounded rectangle, with a four-pointed star cut out of it.
    private var cardOutline: String {
        let (width, height) = (Double(size.width), Double(size.height))
        let unit = min(width, height)
        let (margin, radius, arm) = (unit * 0.05, unit * 0.08, unit * 0.13)
        let (across, down) = (width - 2 * (margin + radius), height - 2 * (margin + radius))
        let arc = "a\(radius) \(radius) 0 0 1"
        let (x, y) = (margin + unit * 0.22, margin + unit * 0.2)
        let tips = [(x + arm, y), (x, y + arm), (x - arm, y), (x, y - arm)].map { "Q\(x) \(y) \($0) \($1)" }
        return """
            M\(margin + radius) \(margin) h\(across) \(arc) \(radius) \(radius) v\(down) \(arc) \(-radius) \(radius) \
            h\(-across) \(arc) \(-radius) \(-radius) v\(-down) \(arc) \(radius) \(-radius) z \
            M\(x) \(y - arm) \(tips.joined(separator: " ")) z
            """
    }

    private var stars: String {
        (0..<70).map { index in
            let (x, y) = (160 * scatter(index * index, 0.618_034), 34 * scatter(index, 0.754_878))
            let radius = 0.15 + 0.3 * scatter(index, 0.414_214)
            return "<circle cx='\(x)' cy='\(y)' r='\(radius)' fill='#fff' opacity='\(1 - y / 36)'/>"
        }.joined()
    }

    private var ridges: String {
        palette.ridges.enumerated().map { layer, color in
            let depth = Double(layer)
            let points = (0...80).map { step in
                let x = Double(step) * 2
                let peaks = abs(sin(x * (0.045 + 0.012 * depth) + 2.1 * depth + 1.4)) * (17 - 4 * depth)
                let crags = abs(sin(x * 0.19 + depth)) * 2.6 + scatter(step + layer, 0.618_034) * 0.8
                return "\(x),\(35 + 11.5 * depth + peaks + crags)"
            }
            return "<polygon points='0,72 \(points.joined(separator: " ")) 160,72' fill='\(color)'/>"
        }.joined()
    }

    private var ripples: String {
        (0..<11).map { index in
            let width = 24 - 1.5 * Double(index) + 8 * scatter(index, 0.618_034)
            let x = Double(palette.sunX) - width / 2 + 6 * scatter(index, 0.414_214) - 3
            let (y, opacity) = (Self.horizon + 1.2 + 2.4 * Double(index), 0.9 - 0.07 * Double(index))
            return
                "<rect x='\(x)' y='\(y)' width='\(width)' height='.9' rx='.45' fill='\(palette.sun)' opacity='\(opacity)'/>"
        }.joined()
    }

    private var boat: String {
        """
        <path d="M78 54v22h-12z" fill="#fff"/><path d="M79 58v18h8z" fill="#ffd23f"/>
        <path d="M65 77h23l-4 4h-16z" fill="#e02f44"/>
        """
    }

    private var trees: String {
        let pines = [(7, 40), (18, 30), (28, 21), (37, 13), (139, 15), (150, 26)].map { (x: Int, height: Int) in
            let outline = "M0-10l1.3 3h-.7l1.4 3h-.8l1.6 3.2H.3V1h-.6V-.8h-2.5l1.6-3.2h-.8l1.4-3h-.7z"
            return "<path transform='translate(\(x) 94) scale(\(Double(height) / 10))' d='\(outline)'/>"
        }
        let shores = "<path d='M0 88q34 0 62 13H0zM160 90q-24 0-42 11h42z'/>"
        return "<g fill='\(palette.trees)'>\(pines.joined())\(shores)</g>"
    }
}
