import Foundation
import SheenSupport

/// The list of an icon set's pictures.
private struct IconSet: Decodable {
    struct Entry: Decodable {
        let filename: String?
        let idiom: String?
        let appearances: [[String: String]]?
    }

    let images: [Entry]
}

extension Bitmap {
    /// The icon of the app whose resources are in `folder`, as a square of `side` pixels; `nil` if it has none.
    ///
    /// It is the largest picture of the icon set, with the corners that iOS would give it.
    package init?(appIconNamed name: String?, in folder: String, side: Int) throws {
        let files: FileManager = .default
        let catalogues: [String] = ((try? files.contentsOfDirectory(atPath: folder)) ?? []).filter {
            $0.hasSuffix(".xcassets")
        }
        let sets: [String] = catalogues.sorted().flatMap { catalogue in
            ((try? files.subpathsOfDirectory(atPath: "\(folder)/\(catalogue)")) ?? []).filter {
                $0.hasSuffix(".appiconset")
            }
            .sorted().map { "\(folder)/\(catalogue)/\($0)" }
        }
        guard let set = sets.first(where: { $0.hasSuffix("/\(name ?? "AppIcon").appiconset") }) ?? sets.first else {
            return nil
        }
        guard
            let list = try? JSONDecoder().decode(IconSet.self, from: Data(fileContents(atPath: set + "/Contents.json")))
        else {
            throw SheenError("'\(set)/Contents.json' does not list an icon's pictures")
        }
        let pictures: [(path: String, width: Int, isShaped: Bool)] = list.images.compactMap { entry in
            guard entry.appearances == nil, let path = entry.filename.map({ "\(set)/\($0)" }),
                let size = try? Bitmap.size(ofFile: path)
            else { return nil }
            return (path, size.width, entry.idiom == "mac")
        }
        guard let largest = pictures.max(by: { $0.width < $1.width }) else { return nil }
        let square: Bitmap = try Bitmap(contentsOfFile: largest.path, filling: PixelSize(width: side, height: side))
            .converted(to: .straight)
        self = largest.isShaped ? square : square.withRoundedCorners()
    }

    private func withRoundedCorners() -> Bitmap {
        let radius: Double = Double(width) * 0.2237
        var rounded: [UInt8] = bytes
        func overhang(_ position: Int) -> Double {
            max(abs(Double(position) + 0.5 - Double(width) / 2) - Double(width) / 2 + radius, 0)
        }
        for y in 0..<height {
            for x in 0..<width {
                let coverage: Double = min(max(radius - hypot(overhang(x), overhang(y)) + 0.5, 0), 1)
                let index: Int = (y * width + x) * 4 + 3
                rounded[index] = UInt8((Double(rounded[index]) * coverage).rounded())
            }
        }
        return Bitmap(width: width, height: height, alpha: .straight, bytes: rounded)
    }
}
