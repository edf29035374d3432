import Foundation
import SheenSupport

/// An app's `Info.plist`, as Xcode makes it from a template and from build settings.
enum InfoPlist {
    private static let keyPrefix: String = "INFOPLIST_KEY_"
    private static let settingsByKey: [String: String] = [
        "CFBundleName": "PRODUCT_NAME", "CFBundleIdentifier": "PRODUCT_BUNDLE_IDENTIFIER",
        "CFBundleShortVersionString": "MARKETING_VERSION", "CFBundleVersion": "CURRENT_PROJECT_VERSION",
        "CFBundleDevelopmentRegion": "DEVELOPMENT_LANGUAGE", "CFBundlePackageType": "PRODUCT_BUNDLE_PACKAGE_TYPE",
        "CFBundleIconName": "ASSETCATALOG_COMPILER_APPICON_NAME",
        "NSAccentColorName": "ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME",
    ]
    /// The starts of the generated keys whose values are lists.
    private static let lists: [String] = ["UISupportedInterfaceOrientations", "UIRequiredDeviceCapabilities"]

    /// With `GENERATE_INFOPLIST_FILE`, settings win over the template. Without it they only fill its gaps.
    static func contents(template: String?, settings: BuildSettings) throws -> [String: Any] {
        var info: [String: Any] =
            try template.map { try read($0, preprocessedAsIn: settings) }?.mapValues { expanded($0, with: settings) }
            ?? [:]
        let isGenerated: Bool = settings.isOn("GENERATE_INFOPLIST_FILE")
        for (key, setting) in settingsByKey where isGenerated || info[key] == nil {
            let value: String = settings[setting]
            if !value.isEmpty { info[key] = value }
        }
        for setting in settings.names where isGenerated && setting.hasPrefix(keyPrefix) {
            let key: String = setting.dropFirst(keyPrefix.count).replacing(/_iP(?=ad|hone)/, with: "~ip").description
            if key.hasSuffix("_Generation") {
                let generated = String(key.prefix { $0 != "_" })
                if settings.isOn(setting), info[generated] == nil { info[generated] = [String: Any]() }
            } else if lists.contains(where: key.hasPrefix) {
                info[key] = settings.words(setting)
            } else {
                info[key] = ["YES": true, "NO": false][settings[setting]] ?? settings[setting] as Any
            }
        }
        return info
    }

    static func read(_ path: String) throws -> [String: Any] { try parse(Data(fileContents(atPath: path)), from: path) }

    private static func read(_ path: String, preprocessedAsIn settings: BuildSettings) throws -> [String: Any] {
        guard settings.isOn("INFOPLIST_PREPROCESS") else { return try read(path) }
        let definitions: [String] = settings.words("INFOPLIST_PREPROCESSOR_DEFINITIONS").map { "-D" + $0 }
        let prefix: [String] = settings.path("INFOPLIST_PREFIX_HEADER").map { ["-include", $0] } ?? []
        // The traditional preprocessor leaves the `//` of a URL alone.
        let clang = Tool(
            [try Toolchain().clang, "-E", "-P", "-w", "-traditional", "-x", "c", path] + definitions + prefix)
        return try parse(
            Data(clang.output(orFail: "cannot preprocess '\(path)'").drop(while: \.isWhitespace).utf8), from: path)
    }

    private static func parse(_ data: Data, from path: String) throws -> [String: Any] {
        do {
            let list: Any = try PropertyListSerialization.propertyList(from: data, format: nil)
            guard let dictionary = list as? [String: Any] else { throw SheenError("it is not a dictionary") }
            return dictionary
        } catch {
            // Foundation tries XML first and reports on that, even for a list in the older format.
            let details: [String: Any] = (error as? CocoaError)?.userInfo ?? [:]
            let older: Substring? = details["kCFPropertyListOldStyleParsingError"].flatMap {
                "\($0)".firstMatch(of: /"(.*)"/)?.1
            }
            let cause: Any =
                (data.first == UInt8(ascii: "<") ? nil : older) ?? details[NSDebugDescriptionErrorKey] ?? error
            throw SheenError("cannot read '\(path)': \(cause)")
        }
    }

    private static func expanded(_ value: Any, with settings: BuildSettings) -> Any {
        switch value {
        case let text as String: settings.expanding(text)
        case let items as [Any]: items.map { expanded($0, with: settings) }
        case let fields as [String: Any]: fields.mapValues { expanded($0, with: settings) }
        default: value
        }
    }
}
