import Foundation
import VirtualDisplay

/// What a scene must show at a frame, from the formulas that define it.
struct ExpectedPicture {
    private typealias Color = SIMD3<Double>

    let screen: Screenshot

    /// Each row in view has its colour where it should be, a round corner, and dark text at both ends.
    func showsRows(frame: Int) -> Bool {
        let scrolled: Int = frame * 13
        return (scrolled / 40 + 1..<(scrolled + 720) / 40).allSatisfy { row in
            let top: Int = row * 40 - scrolled
            let color: Color = row.isMultiple(of: 2) ? Color(238, 238, 238) : Color(221, 230, 245)
            let isFilled: Bool = matches(color, 640, top + 2) && matches(color, 4, top + 20)
            let isBounded: Bool = matches(Self.white, 640, top + 1) && matches(Self.white, 4, top + 2)
            return isFilled && isBounded && hasInk(x: 16..<56, y: top..<top + 40)
                && hasInk(x: 1244..<1264, y: top..<top + 40)
        }
    }

    /// Every pixel has the colour of the last rectangle over it, apart from those near that one's corners.
    func showsRectangles(frame: Int, markerAt marker: Int? = nil) -> Bool {
        var expected = [Color?](repeating: Self.white, count: 1280 * 720)
        func paint(_ color: Color, x left: Int, y top: Int, side: Int, corner: Int) {
            for y in 0..<side {
                for x in 0..<side {
                    let isInCorner: Bool = min(x, side - 1 - x) + min(y, side - 1 - y) < corner
                    expected[(top + y) * 1280 + left + x] = isInCorner ? nil : color
                }
            }
        }
        for index in 0..<5000 {
            let x: Int = index * 37 + frame * (1 + index % 3)
            let y: Int = index * 53 + index / 70 * 11 + frame * (1 + index % 2)
            paint(Self.color(hue: Double(index % 97) / 97), x: x % 1260, y: y % 700, side: 20, corner: 8)
        }
        if let marker { paint(.zero, x: marker, y: 300, side: 24, corner: 0) }
        return expected.enumerated().allSatisfy { index, color in
            color.map { matches($0, index % 1280, index / 1280) } ?? true
        }
    }

    func showsPlasma(frame: Int) -> Bool {
        let time = Double(frame) / 60
        return stride(from: 0, to: 1280 * 720, by: 101).allSatisfy { index in
            let (x, y) = ((Double(index % 1280) + 0.5) / 128, (Double(index / 1280) + 0.5) / 72)
            let waves: Double = sin(x + time) + sin(y + time / 2) + sin(x + y + time)
            let phase: Double = 1.5708 * (waves + sin(2 * hypot(x - 5, y - 5) - time))
            let color = 127.5 + 127.5 * Color(sin(phase), sin(phase + 2.094), sin(phase + 4.189))
            return matches(color, index % 1280, index / 1280)
        }
    }

    /// The noise fills a band of 50 pixels on each side of a sine. Only a grid line may lie beyond it.
    func showsLine(frame: Int) -> Bool {
        stride(from: 10, to: 1190, by: 7).allSatisfy { x in
            let middle = Int(360 - 250 * sin((Double(x) / 0.12 + Double(frame * 10)) / 500))
            let isClear: Bool = color(x, middle - 60).min() > 200 && color(x, middle + 60).min() > 200
            return isClear && matches(Color(0, 122, 255), x, middle)
        }
    }

    /// Lines of text fill the window from top to bottom, and reach so far across it.
    func showsLines(reaching x: Int) -> Bool {
        matches(Self.white, 1279, 0)
            && stride(from: 50, to: 690, by: 30).allSatisfy { hasInk(x: x - 40..<x, y: $0..<$0 + 30) }
    }

    var showsTypedLine: Bool { hasInk(x: 700..<740, y: 0..<32) && !hasInk(x: 700..<740, y: 36..<720) }

    /// A black bar with white on both sides.
    func showsBar(at columns: Range<Int>, y: Int) -> Bool {
        columns.allSatisfy { matches(.zero, $0, y) } && matches(Self.white, columns.upperBound, y)
            && (columns.lowerBound == 0 || matches(Self.white, columns.lowerBound - 1, y))
    }

    func showsJaggedPath(frame: Int) -> Bool {
        stride(from: 5, to: 1275, by: 7).allSatisfy { x in
            let middle = Int(360 + 200 * sin(Double(x + frame) / 200))
            return matches(.zero, x, middle) && matches(Self.white, x, middle - 115)
                && matches(Self.white, x, middle + 115)
        }
    }

    func showsTriangles(count: Int, frame: Int) -> Bool {
        (0..<count).allSatisfy { index in
            let (x, y) = (index % 140 * 9, index / 140 * 9)
            let shade = Color(repeating: (index + frame).isMultiple(of: 2) ? 0 : 102)
            return matches(shade, x + 4, y + 6) && matches(Self.white, x, y)
        }
    }

    /// How many different photos there are.
    static let photoCount: Int = 60

    /// Each is grey, but for a band whose red tells its number.
    func showsPhotos(from first: Int) -> Bool {
        (0..<20).allSatisfy { place in
            let (x, top) = (place % 5 * 256 + 128, place / 5 * 180 + 10)
            let red = Double((first + place) % Self.photoCount * 4)
            return abs(color(x, top + 60).x - red) < 4 && abs(color(x, top + 120).x - 127.5) < 4
        }
    }

    /// Each whole card below the bar has its photo, a title, a round corner and a shadow. Points are three pixels.
    func showsFeed(frame: Int) -> Bool {
        let scrolled: Int = (frame / 60 * 40 + min(frame % 60, 40)) * 7
        return ((scrolled + 100) / 280 + 1..<(scrolled + 852) / 280).allSatisfy { index in
            let top: Int = 3 * (index * 280 + 10 - scrolled)
            let error: Color = color(590, top + 270) - Color(Double(index % 8 * 30), 127, 127)
            let isShaded: Bool = color(590, top + 785).max() < 232 && color(50, top + 2).min() > 215
            return max(error.max(), -error.min()) < 5 && isShaded && matches(Self.white, 900, top + 700)
                && hasInk(x: 96..<200, y: top + 580..<top + 660)
        }
    }

    var showsGreeting: Bool { matches(Self.white, 640, 700) && hasInk(x: 580..<700, y: 350..<370) }

    private static let white: Color = Color(repeating: 255)

    /// At a saturation of 0.7 and a lightness of 0.5.
    private static func color(hue: Double) -> Color {
        func channel(_ offset: Double) -> Double {
            let sector: Double = (offset + hue * 12).truncatingRemainder(dividingBy: 12)
            return 255 * (0.5 - 0.35 * max(-1, min(sector - 3, 9 - sector, 1)))
        }
        return Color(channel(0), channel(8), channel(4))
    }

    private func color(_ x: Int, _ y: Int) -> Color {
        let pixel: UInt32 = screen[x, y]
        return Color(Double(pixel >> 16), Double(pixel >> 8 & 0xFF), Double(pixel & 0xFF))
    }

    private func matches(_ expected: Color, _ x: Int, _ y: Int) -> Bool {
        let error: Color = color(x, y) - expected
        return max(error.max(), -error.min()) <= 2
    }

    private func hasInk(x columns: Range<Int>, y rows: Range<Int>) -> Bool {
        rows.contains { y in columns.contains { color($0, y).max() < 96 } }
    }
}
