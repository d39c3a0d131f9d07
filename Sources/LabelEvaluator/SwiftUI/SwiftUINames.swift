import LabelTemplate

/// The names in SwiftUI that the evaluator knows.
enum SwiftUINames {
    static let controls: NameSet = names(
        """
        Button Menu NavigationLink Link ShareLink Toggle Picker Slider Stepper Tab EditButton PasteButton RenameButton
        SettingsLink HelpLink TextFieldLink PhotosPicker MenuBarExtra
        """)

    /// Types that apps give initialisers and extensions of their own.
    static let views: NameSet = controls.union(names("Text Image Label Section LabeledContent ToolbarItem AnyView"))

    static let bodyProtocols: NameSet = names(
        """
        View ToolbarContent CustomizableToolbarContent Scene App Commands Widget WidgetBundle WidgetConfiguration
        ControlWidget ControlWidgetConfiguration ControlWidgetTemplate TabContent DynamicViewContent TableRowContent
        TableColumnContent
        """)

    static let platformViewProtocols: NameSet = names(
        """
        UIViewRepresentable UIViewControllerRepresentable NSViewRepresentable NSViewControllerRepresentable
        WKInterfaceObjectRepresentable
        """)

    static let styleProtocols: NameSet = names("LabelStyle ButtonStyle PrimitiveButtonStyle ToggleStyle")

    /// Conformances whose extensions have nothing to do with labels, and are not worth finding.
    static let plainProtocols: NameSet = names(
        "Equatable Hashable Comparable Identifiable Sendable Codable Decodable Encodable Error Int NSObject AnyObject")

    /// Views and styles that draw colour and nothing else.
    static let paints: NameSet = names(
        """
        Color UIColor NSColor LinearGradient RadialGradient AngularGradient EllipticalGradient MeshGradient Gradient
        Material ShapeStyle AnyShapeStyle Shape InsettableShape AnyShape
        """)

    static let pictures: NameSet = names("Image UIImage NSImage CGImage")

    /// Modifiers that change nothing that a control shows or says. The list only saves work: any other modifier that
    /// neither the project nor the evaluator knows is ignored too, unless its name hints at accessibility.
    static let neutralModifiers: NameSet = names(
        """
        padding fixedSize layoutPriority aspectRatio scaledToFit scaledToFill offset position zIndex clipShape clipped
        cornerRadius contentShape shadow blur scaleEffect rotationEffect rotation3DEffect animation transition
        contentTransition symbolEffect symbolRenderingMode symbolVariant imageScale accentColor lineLimit
        lineSpacing multilineTextAlignment truncationMode minimumScaleFactor fontWeight fontDesign fontWidth bold italic
        monospaced monospacedDigit underline strikethrough textCase kerning tracking onAppear onDisappear onChange onHover
        task onSubmit onOpenURL onLongPressGesture refreshable id tag environmentObject navigationTitle
        navigationBarTitleDisplayMode navigationBarBackButtonHidden ignoresSafeArea edgesIgnoringSafeArea listStyle
        listRowInsets listRowSeparator scrollContentBackground scrollIndicators formStyle controlSize
        buttonBorderShape menuStyle menuIndicator textFieldStyle keyboardType focused focusable allowsHitTesting
        presentationDetents presentationDragIndicator interactiveDismissDisabled matchedGeometryEffect
        hoverEffect blendMode compositingGroup redacted border mask badge stroke strokeBorder fill
        accessibilityHint accessibilityValue accessibilityIdentifier accessibilityAddTraits accessibilityRemoveTraits
        accessibilityInputLabels accessibilityAction accessibilityAdjustableAction accessibilityScrollAction
        accessibilityZoomAction accessibilitySortPriority accessibilityFocused accessibilityHeading accessibilityRotor
        accessibilityRotorEntry accessibilityCustomContent accessibilityIgnoresInvertColors accessibilityActivationPoint
        accessibilityShowsLargeContentViewer accessibilityRespondsToUserInteraction accessibilityTextContentType
        accessibilityDirectTouch accessibilityLinkedGroup accessibilityChartDescriptor accessibilityDefaultFocus
        accessibilityQuickAction accessibilityDragPoint accessibilityDropPoint accessibilityScrollStatus
        labelIconToTitleSpacing labelReservedIconWidth labeledContentStyle
        onReceive
        """
    ).union(lookModifiers)

    /// Those of the neutral modifiers that bear on fonts, colours, selection and enabledness.
    static let lookModifiers: NameSet = names(
        """
        font foregroundColor foregroundStyle disabled textSelection listRowBackground glassEffect containerBackground
        presentationBackground preferredColorScheme colorScheme tint
        """)

    /// Modifiers that matter to labels.
    static let modifiers: NameSet = names(
        """
        labelStyle buttonStyle toggleStyle pickerStyle tabViewStyle labelsHidden labelsVisibility dynamicTypeSize
        environment accessibility accessibilityLabel accessibilityHidden accessibilityElement accessibilityRepresentation
        accessibilityActions accessibilityChildren accessibilityLabeledPair help hidden opacity frame keyboardShortcut onTapGesture gesture
        simultaneousGesture highPriorityGesture overlay background modifier tabItem toolbar navigationBarItems
        toolbarTitleMenu contextMenu swipeActions alert confirmationDialog sheet fullScreenCover popover inspector
        navigationDestination safeAreaInset safeAreaBar commands resizable renderingMode interpolation
        """)

    /// Whether a modifier, as it is written, is one of the neutral ones. Only no size and no opacity hide a view.
    static func isNeutral(_ name: String, _ arguments: [Argument]) -> Bool {
        func mayBeZero(_ argument: Argument) -> Bool {
            if case .number(let number) = argument.value { number == 0 } else { true }
        }
        switch name {
        case "frame": return arguments.count { ($0.label == "width" || $0.label == "height") && mayBeZero($0) } < 2
        case "environment":
            // With an object, and not a key, it sets nothing that a label depends on.
            return arguments.count == 1
        case "opacity": return !arguments.contains(where: mayBeZero)
        default: return neutralModifiers.contains(name)
        }
    }

    static func protocols(refinedBy name: String) -> [String] {
        switch name {
        case "CustomizableToolbarContent", "ToolbarItem": ["ToolbarContent"]
        case "InsettableShape": ["Shape"]
        case "String": ["StringProtocol"]
        case "Shape", "Color", "DynamicViewContent": ["View"]
        default: views.contains(name) || platformViewProtocols.contains(name) ? ["View"] : []
        }
    }

    static func isStyleConfiguration(_ name: String, in owner: TypeInfo?) -> Bool {
        guard name.hasSuffix("Configuration") else { return false }
        if name == "Configuration" { return owner?.inherited.contains(where: styleProtocols.contains) == true }
        return styleProtocols.contains(String(name.dropLast("Configuration".count)))
    }

    /// Whether a modifier from outside the project may give a view its name, or hide it.
    static func hintsAtNaming(_ name: String) -> Bool {
        let lowered = Array(name.lowercased().utf8)
        func has(_ part: String) -> Bool {
            lowered.indices.contains { lowered[$0] == part.utf8.first && lowered[$0...].starts(with: part.utf8) }
        }
        return ["accessib", "a11y", "voiceover", "label", "spoken", "speak"].contains(where: has)
            && !["identifier", "hint", "trait", "action", "focus", "announce", "color", "font"].contains(where: has)
            && !neutralModifiers.contains(name)
    }

    private static func names(_ list: String) -> NameSet {
        NameSet(list.split(whereSeparator: \.isWhitespace).map(String.init))
    }
}
