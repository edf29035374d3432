/// One section of a container's content. Views outside any `Section` form sections of their own.
public struct SectionConfiguration: Identifiable {
    /// A section's identity.
    public struct ID: Hashable {
        fileprivate let value: AnyHashable
    }

    /// The section's identity.
    public let id: ID
    /// The views of its header.
    public let header: SubviewsCollection
    /// Its rows.
    public let content: SubviewsCollection
    /// The views of its footer.
    public let footer: SubviewsCollection
    /// The values that the section gives its container.
    public let containerValues: ContainerValues

    @MainActor fileprivate init(_ views: ArraySlice<Subview>, first: Subview) {
        func part(_ role: SectionPart.Role) -> SubviewsCollection {
            SubviewsCollection(subviews: Array(views.filter { ($0.sectionPart?.role ?? .row) == role })[...])
        }
        id = ID(value: first.sectionPart.map { AnyHashable($0.section) } ?? AnyHashable(first.id))
        (header, content, footer, containerValues) = (part(.header), part(.row), part(.footer), first.containerValues)
    }
}

/// The sections that a container's content is made of.
public struct SectionCollection: RandomAccessCollection {
    private var sections: [SectionConfiguration] = []

    @MainActor fileprivate init(_ views: [Subview]) {
        var rest: ArraySlice<Subview> = views[...]
        while let first = rest.first {
            let members: ArraySlice<Subview> = rest.prefix { $0.sectionPart?.section == first.sectionPart?.section }
            sections.append(SectionConfiguration(members, first: first))
            rest = rest.dropFirst(members.count)
        }
    }

    public var startIndex: Int { 0 }
    public var endIndex: Int { sections.count }
    public subscript(index: Int) -> SectionConfiguration { sections[index] }
}

extension Subview {
    @MainActor fileprivate var sectionPart: SectionPart? { box[trait: SectionPartKey.self] }
}

/// What a closure makes of the sections in some content.
public struct GroupSectionsOfContent<Sections: View, Content: View>: View {
    fileprivate let sections: Sections
    fileprivate let transform: (SectionCollection) -> Content

    public var body: some View { SubviewReader(sections) { transform(SectionCollection($0)) } }
}

extension Group {
    /// Shows what `transform` makes of the sections in `view`.
    @MainActor @preconcurrency
    public init<Base: View, Result: View>(
        sections view: Base, @ViewBuilder transform: @escaping (SectionCollection) -> Result
    )
    where Content == GroupSectionsOfContent<Base, Result> {
        self.init(wrapping: GroupSectionsOfContent(sections: view, transform: transform))
    }
}

extension ForEach where Data == CollectionOfOne<Int>, ID == Int {
    /// Makes a view for each of the sections in `view`.
    @MainActor @preconcurrency
    public init<Base: View, Row: View>(
        sections view: Base, @ViewBuilder content: @escaping (SectionConfiguration) -> Row
    )
    where Content == GroupSectionsOfContent<Base, ForEach<SectionCollection, SectionConfiguration.ID, Row>> {
        self.init(data: CollectionOfOne(0), identify: { $0 }) { _ in
            GroupSectionsOfContent(sections: view) {
                ForEach<SectionCollection, SectionConfiguration.ID, Row>($0, content: content)
            }
        }
    }
}
