enum SheetForm: Sendable {
    case sheet, cover, popover
}

/// A sheet, a cover or a popover. Its content keeps its state when the window's width changes its form.
struct SheetView<Content: View>: View {
    @Retained({ _ in SheetDragger() }) private var dragger: SheetDragger
    @Retained({ _ in Gathered<SheetSettings>() }) private var gathered: Gathered<SheetSettings>
    @Retained({ _ in Cell(24) }) private var tallest: Cell<CGFloat>
    @State private var ownDetent: PresentationDetent?
    @State private var preferredScheme: ColorScheme?
    @Environment(\.self) private var environment: EnvironmentValues
    let form: SheetForm
    var anchor: PopoverAnchor?
    let presentation: Presentation
    var onDismiss: (() -> Void)?
    let content: Content

    var body: some View {
        let settings: SheetSettings = gathered.value
        let isCompact: Bool = environment.isNarrow
        let lowAdaptation: PresentationAdaptation? =
            environment.verticalSizeClass == .compact ? settings.lowAdaptation : nil
        let adaptation: PresentationAdaptation? = lowAdaptation ?? (isCompact ? settings.adaptation : nil)
        let form = form == .popover ? adaptation?.form ?? form : form
        let context = PresentationDetent.Context(maxDetentValue: tallest.value, environment: environment)
        let detent = settings.selection?.wrappedValue ?? ownDetent
        let isAtFoot: Bool = form == .sheet && (isCompact || !settings.detents.isSubset(of: [.large]))
        let dismiss: @MainActor () -> Void = { [presentation] in presentation.dismiss() }
        let cancel = settings.refusesDismissal ? nil : dismiss
        dragger.configure(detents: settings.detents, current: detent, in: context, dismiss: cancel) {
            ownDetent = $0
            settings.selection?.wrappedValue = $0
        }
        let openHeight = settings.backgroundInteraction.limit?.height(in: context) ?? -1
        let isModal: Bool = form != .sheet || dragger.restingHeight > openHeight

        return Group {
            Scrim(dims: form == .sheet, blocks: isModal) { if form != .cover { cancel?() } }
            Container(SheetLayout(placement: placement(form, isAtFoot: isAtFoot, settings), tallest: tallest)) {
                card(form, isAtFoot: isAtFoot, settings).responding(with: isAtFoot ? dragger : nil, claimsFrame: true)
                if form == .popover {
                    surface(of: form, settings).clipShape(SheetLayout.arrow).zIndex(-1)
                }
            }
            .colorScheme(preferring: preferredScheme)
            .transformPreference(SystemBarWishes.self) {
                $0.colorScheme = form == .cover ? $0.colorScheme ?? preferredScheme ?? environment.colorScheme : nil
            }
            .environment(\.isElevated, form != .cover)
            .animation(.glide, value: detent)
            .gathering(into: gathered)
            .modifier(ModalScope(isModal: isModal, onCancel: form == .cover ? nil : cancel))
            .onDisappear(perform: onDismiss)
            .entering(fromScale: form == .popover ? 0.92 : nil)
        }
    }

    private func placement(_ form: SheetForm, isAtFoot: Bool, _ settings: SheetSettings) -> SheetLayout.Placement {
        if form == .popover, let anchor { return .beside(anchor) }
        guard isAtFoot else { return form == .cover ? .cover : .centered(settings.sizing) }
        return .bottom(
            height: max(dragger.visibleHeight, dragger.lowestHeight), visible: dragger.visibleHeight,
            isFullWidth: environment.isNarrow)
    }

    private func surface(of form: SheetForm, _ settings: SheetSettings) -> AnyView {
        settings.background
            ?? AnyView(Color.system(form == .popover ? "secondarySystemGroupedBackground" : "systemBackground"))
    }

    private func card(_ form: SheetForm, isAtFoot: Bool, _ settings: SheetSettings) -> some View {
        let radius = form == .cover ? 0 : settings.cornerRadius ?? 12
        let outline = UnevenRoundedRectangle(
            topLeadingRadius: radius, bottomLeadingRadius: isAtFoot ? 0 : radius,
            bottomTrailingRadius: isAtFoot ? 0 : radius, topTrailingRadius: radius)
        let wantsHandle: Bool =
            settings.dragIndicator == .automatic ? settings.detents.count > 1 : settings.dragIndicator == .visible
        // In the middle of the window a sheet grows for content that needs more room.
        let least: CGFloat? = form == .sheet && !isAtFoot ? nil : 0
        let hasRim: Bool = form == .sheet && settings.background == nil
        return VStack { content }
            .asLayoutContainer()
            .modifyingEnvironment { if form != .cover { $0.horizontalSizeClass = .compact } }
            .modifier(WindowToolbar())
            .modifier(EditModeScope())
            .onPreferenceChange(PreferredColorSchemeKey.self) { preferredScheme = $0 }
            .frame(minWidth: least, maxWidth: .infinity, minHeight: least, maxHeight: .infinity)
            .modifier(SafeMargins())
            .background { surface(of: form, settings) }
            .overlay(alignment: .top) {
                if isAtFoot, wantsHandle {
                    Capsule().fill(Color.system("tertiaryLabel")).frame(width: 36, height: 5).padding(5)
                }
            }
            .confined(to: outline)
            // A dark sheet needs an edge to stand out from a dark window.
            .overlay {
                if hasRim {
                    outline.strokeBorder(Color(light: .clear, dark: RGBA.white.opacity(0.12))).allowsHitTesting(false)
                }
            }
    }
}
