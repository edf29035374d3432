/// Plain text is one string. With attributes it is a list in which each run's text is followed by its attributes.
///
/// Links and inline intents are kept. Any other attribute is an error, rather than lost.
extension AttributedString: @retroactive Encodable, @retroactive Decodable {
    private struct Attributes: Codable {
        enum CodingKeys: String, CodingKey {
            case link = "NSLink"
            case intent = "NSInlinePresentationIntent"
        }

        var link: URL?
        var intent: InlinePresentationIntent?

        var container: AttributeContainer {
            var container = AttributeContainer()
            container.link = link
            container.inlinePresentationIntent = intent
            return container
        }
    }

    public init(from decoder: any Decoder) throws {
        guard var runs = try? decoder.unkeyedContainer() else {
            self.init(try String(from: decoder))
            return
        }
        self.init()
        while !runs.isAtEnd {
            append(
                AttributedString(try runs.decode(String.self), attributes: try runs.decode(Attributes.self).container))
        }
    }

    public func encode(to encoder: any Encoder) throws {
        if runs.allSatisfy({ $0.attributes == AttributeContainer() }) {
            return try String(characters).encode(to: encoder)
        }
        var list: any UnkeyedEncodingContainer = encoder.unkeyedContainer()
        for run in runs {
            let known = Attributes(link: run.link, intent: run.inlinePresentationIntent)
            guard known.container == run.attributes else {
                let problem: String = "only links and inline intents can be encoded on Linux, not \(run.attributes)"
                throw EncodingError.invalidValue(
                    self, EncodingError.Context(codingPath: encoder.codingPath, debugDescription: problem))
            }
            try list.encode(String(characters[run.range]))
            try list.encode(known)
        }
    }
}
