import LabelTree

/// The point sizes of the Human Interface Guidelines' typography page.
package enum TypeScale {
    /// A row for each text style, a column for each type size, and a last column for macOS.
    private static let points: [TextStyleName: [Double]] = [
        .largeTitle: [31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60, 26],
        .title: [25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58, 22],
        .title2: [19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56, 17],
        .title3: [17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55, 15],
        .headline: [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53, 13],
        .body: [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53, 13],
        .callout: [13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51, 12],
        .subheadline: [12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49, 11],
        .footnote: [12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44, 10],
        .caption: [11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43, 10],
        .caption2: [11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40, 10],
    ]

    package static func points(of style: TextStyleName, in context: ViewContext) -> Double {
        let sizes = TypeSize.allCases
        let column = context.platform == .mac ? nil : sizes.firstIndex(of: context.typeSize)
        return points[style]?[column ?? sizes.count] ?? 0
    }

    /// A size that is not known counts as that of its text style.
    package static func points(of font: FontValue?, in context: ViewContext) -> Double {
        switch font?.size {
        case .style(let style), .scaled(nil, let style): points(of: style, in: context)
        case .fixed(let size?): size
        case .scaled(let size?, let style):
            size * points(of: style, in: context) / points(of: style, in: ViewContext(platform: context.platform))
        case .fixed(nil), .unknown, nil: points(of: .body, in: context)
        }
    }

    package static func weight(of look: Look, on platform: Platform) -> Int16? {
        look.face.weight ?? (look.font?.size == .style(.headline) ? (platform == .mac ? 700 : 600) : nil)
    }
}
