import Foundation
import SheenSupport

extension BuildSettings {
    /// Takes in an `.xcconfig` file and those that it includes. Returns what is wrong with them, as Xcode goes on too.
    mutating func read(configFile path: String, includedBy outer: [String] = []) throws -> [String] {
        var warnings: [String] = []
        var continued: String = ""
        let lines: [Substring] = try fileText(atPath: path).split(
            omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        for (index, written) in lines.enumerated() {
            // A comment starts within quotes too, which is why URLs are written `https:/$()/`.
            let line: String = continued + written.components(separatedBy: "//")[0].trimmingCharacters(in: .whitespaces)
            continued = line.hasSuffix("\\") ? line.dropLast() + " " : ""
            guard continued.isEmpty, !line.isEmpty else { continue }
            let place: String = "\(path):\(index + 1)"
            if let match = line.wholeMatch(of: /(\w+(?:\[[^\]]*\])*)\s*=\s*(.*?)\s*;?/) {
                assign(String(match.1), String(match.2))
            } else if let match = line.wholeMatch(of: /#include(\??)\s*"(.*)";?/) {
                let named: String = path.folder.appending(path: String(match.2))
                guard let included = pathAsOnMac(named) else {
                    if match.1.isEmpty { warnings.append("\(place): there is no '\(named)' to include") }
                    continue
                }
                guard !(outer + [path]).contains(included) else {
                    warnings.append("\(place): '\(included)' includes itself")
                    continue
                }
                warnings += try read(configFile: included, includedBy: outer + [path])
            } else {
                warnings.append("\(place): this line is neither a setting nor an #include, and is left out")
            }
        }
        return warnings
    }
}
