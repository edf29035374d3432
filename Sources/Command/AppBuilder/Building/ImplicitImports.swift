/// The modules that files see on Apple's systems without naming them.
enum ImplicitImports {
    /// These come with no more than `import Foundation`.
    private static let always: [String] = ["CoreGraphics", "Observation", "SheenFoundation"]
    /// And these, which cost more, so they are brought in only by a word that starts as one of theirs.
    private static let byPrefix: [String: [String]] = [
        "CoreData": [
            "FetchRequest", "FetchedResults", "SectionedFetch", "managedObjectContext", "NSManagedObject", "NSFetch",
            "NSPersistent",
        ],
        "SheenPredicates": [
            "NSPredicate", "NSSortDescriptor", "NSExpression", "ValueTransformer", "localizedStandard",
        ],
        "SheenNetworking": ["URLSession", "URLRequest", "URLResponse", "HTTPURLResponse", "URLCache", "HTTPCookie"],
        "KeyValueObserving": ["_KVO", "NSKeyValueObserv", "observe", "publisher", "didChangeValue", "willChangeValue"],
        "Security": ["SecItem", "SecKey", "SecRandom", "SecAccessControl", "kSec", "errSec"],
        "UserNotifications": ["UNUserNotification", "UNMutableNotification", "UNNotification", "UNAuthorization"],
        "ImageIO": ["CGImageSource", "CGImageDestination", "CGImageProperty"],
        "CoreImage": ["CIFilter", "CIImage", "CIContext"], "UniformTypeIdentifiers": ["UTType"],
        "AVFoundation": ["AVCapture"], "CoreMedia": ["CMTime"],
        "CoreText": ["CTFontManager", "CGFont"],
        "DataCompression": ["compressed", "decompressed"],
        "HTMLImport": ["documentAttributes", "DocumentReadingOptionKey"],
        "FoundationXML": ["XMLParser"], "QuartzCore": ["CATransform3D", "CADisplayLink", "CACurrentMediaTime"],
        "Metal": ["MTLCreateSystemDefaultDevice", "MTLDevice"], "simd": ["simd_", "matrix_", "vector_"],
    ]

    static func of(_ module: Module, headers: CHeaders) -> [String] {
        guard !module.sources.isEmpty else { return [] }
        let words: Set<String> = module.sources.words
        let needed = byPrefix.filter { _, prefixes in words.contains { prefixes.contains(where: $0.hasPrefix) } }
        let bridged: [String] = module.bridgingHeader == nil ? [] : ["simd"] + headers.frameworks(bridgedInto: module)
        let generated: [String] = module.dataModels.isEmpty ? [] : ["CoreData"]
        // A delegate's `main()` comes with SwiftUI.
        let launching: [String] = module.sources.hostingDelegate == nil || words.contains("SwiftUI") ? [] : ["SwiftUI"]
        return Set(always + needed.keys + bridged + generated + launching).subtracting([module.name]).sorted()
    }
}
