import SheenNavigation

extension NavigationStack: NativeControl {
    var nativeBody: AnyView { AnyView(VStack { root }.frame(maxWidth: .infinity, maxHeight: .infinity)) }
}

extension NavigationLink: NativeControl {
    var nativeBody: AnyView { AnyView(HStack { label }) }
}
