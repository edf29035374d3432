import Foundation
import FoundationXML
import SheenSupport

/// The projects and packages that an `.xcworkspace` lists.
struct XcodeWorkspace {
    let path: String
    private(set) var members: [String] = []

    init(path: String) throws {
        self.path = path
        let file: String = path + "/contents.xcworkspacedata"
        let data = Data(try fileContents(atPath: file))
        guard let root = try? XMLDocument(data: data).rootElement(), root.name == "Workspace" else {
            throw SheenError("cannot read '\(file)': it is not an Xcode workspace")
        }
        gather(from: root, in: path.folder)
    }

    /// A location is a path after the name of what it starts from, as in `group:App.xcodeproj`.
    private mutating func gather(from group: XMLElement, in folder: String) {
        for case let element as XMLElement in group.children ?? [] {
            let location: String = element.attribute(forName: "location")?.stringValue ?? ""
            let origin: String = location.hasPrefix("container:") ? path.folder : folder
            let place: String = origin.appending(path: String(location.drop { $0 != ":" }.dropFirst()))
            if element.name == "Group" {
                gather(from: element, in: place)
            } else if let member = pathAsOnMac(place) {
                members.append(member)
            }
        }
    }
}
