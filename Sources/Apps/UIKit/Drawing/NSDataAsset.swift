import Foundation
import SheenAssets

/// A data set of an asset catalogue.
public final class NSDataAsset: NSObject, Sendable {
    public let name: String
    public let data: Data

    /// `nil` if the bundle has none of that name.
    public init?(name: String, bundle: Bundle = .main) {
        guard let data = AssetCatalog.dataFile(named: name, in: bundle).flatMap(FileManager.default.contents) else {
            return nil
        }
        self.name = name
        self.data = data
    }
}
