/// What `sheen export` asks of a program, through its environment.
package struct PageRequest: Codable, Sendable {
    package static let variable: String = "SHEEN_PAGE"

    package let path: String
    package let title: String

    package init(path: String, title: String) {
        self.path = path
        self.title = title
    }
}
