/// Builds the items where they are declared, so that they have that place's environment, and hands them to the bars.
private struct ToolbarModifier: ViewModifier {
    let items: AnyView

    func body(content: Content) -> some View {
        SubviewReader(items) { subviews in
            SubviewReader(SecondaryActions(items: subviews)) { menu in
                content.setting(Chrome.self) { chrome in
                    // A modifier on a group reaches the screen once for each child.
                    let known = Set(chrome.items.map(\.id))
                    chrome.items = (subviews + menu).filter { !known.contains($0.id) } + chrome.items
                }
            }
        }
    }
}

extension View {
    /// Adds items to the screen's bars.
    public func toolbar<Content: ToolbarContent>(@ToolbarContentBuilder content: () -> Content) -> some View {
        modifier(ToolbarModifier(items: content()._views))
    }

    /// Adds views to the end of the navigation bar.
    @_disfavoredOverload
    public func toolbar<Content: View>(@ViewBuilder content: () -> Content) -> some View {
        modifier(ToolbarModifier(items: ToolbarItemGroup(content: content)._views))
    }

    /// Adds items that have ids to the screen's bars.
    public func toolbar<Content: CustomizableToolbarContent>(id: String, @ToolbarContentBuilder content: () -> Content)
        -> some View
    {
        toolbar(content: content)
    }

    /// Sets what the bar is for. The back button of an editor or a browser has no title.
    public func toolbarRole(_ role: ToolbarRole) -> some View {
        setting(Chrome.self) { $0.hidesBackTitle = role.hidesBackTitle }
    }

    /// Takes an item that a bar has by itself away.
    public func toolbar(removing defaultItemKind: ToolbarDefaultItemKind?) -> some View {
        setting(Chrome.self) {
            if defaultItemKind?.isTitle == true {
                $0.hidesTitle = true
            } else {
                $0.hidesSidebarToggle = defaultItemKind != nil
            }
        }
    }

    /// Makes the screen's title a menu.
    public func toolbarTitleMenu(@ViewBuilder content: () -> some View) -> some View {
        let menu = AnyView(content())
        return setting(Chrome.self) { $0.titleMenu = menu }
    }

    /// Shows or hides bars.
    public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        styling(bars) { $0.visibility = visibility }
    }

    /// Shows or hides bars.
    public func toolbarVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        styling(bars) { $0.visibility = visibility }
    }

    /// Sets what bars are filled with when their background shows.
    public func toolbarBackground<Style: ShapeStyle>(_ style: Style, for bars: ToolbarPlacement...) -> some View {
        styling(bars) { $0.background = AnyShapeStyle(style) }
    }

    /// Shows or hides the background of bars. By default it shows while content lies under it.
    public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        styling(bars) { $0.backgroundVisibility = visibility }
    }

    /// Shows or hides the background of bars.
    public func toolbarBackgroundVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        styling(bars) { $0.backgroundVisibility = visibility }
    }

    /// Sets the appearance of bars.
    public func toolbarColorScheme(_ colorScheme: ColorScheme?, for bars: ToolbarPlacement...) -> some View {
        styling(bars) { $0.colorScheme = colorScheme }
    }

    private func styling(_ placements: [ToolbarPlacement], _ change: @escaping (inout BarStyle) -> Void) -> some View {
        let bars = placements.isEmpty ? [.navigation] : placements.map(\.bar)
        return setting(Chrome.self) {
            if bars.contains(.navigation) { change(&$0.top) }
            if bars.contains(.bottom) { change(&$0.bottom) }
        }
        .setting(TabBarSettings.self) { if bars.contains(.tabs) { change(&$0.style) } }
    }
}
