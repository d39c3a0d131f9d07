import LabelTree

/// A place along a row.
public struct HorizontalAlignment: Hashable, Sendable {
    fileprivate let position: Anchor.Position

    public static let leading: Self = Self(position: .start)
    public static let center: Self = Self(position: .center)
    public static let trailing: Self = Self(position: .end)
}

/// A place along a column.
public struct VerticalAlignment: Hashable, Sendable {
    fileprivate let position: Anchor.Position

    public static let top: Self = Self(position: .start)
    public static let center: Self = Self(position: .center)
    public static let bottom: Self = Self(position: .end)
    public static let firstTextBaseline: Self = Self(position: .baseline)
    public static let lastTextBaseline: Self = Self(position: .baseline)
}

/// A place in a frame.
public struct Alignment: Hashable, Sendable {
    let anchor: Anchor

    public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
        anchor = Anchor(horizontal: horizontal.position, vertical: vertical.position)
    }

    public static let center: Self = Self(horizontal: .center, vertical: .center)
    public static let leading: Self = Self(horizontal: .leading, vertical: .center)
    public static let trailing: Self = Self(horizontal: .trailing, vertical: .center)
    public static let top: Self = Self(horizontal: .center, vertical: .top)
    public static let bottom: Self = Self(horizontal: .center, vertical: .bottom)
    public static let topLeading: Self = Self(horizontal: .leading, vertical: .top)
    public static let topTrailing: Self = Self(horizontal: .trailing, vertical: .top)
    public static let bottomLeading: Self = Self(horizontal: .leading, vertical: .bottom)
    public static let bottomTrailing: Self = Self(horizontal: .trailing, vertical: .bottom)
}

/// A side of a view.
public enum Edge: CaseIterable, Sendable {
    case top, leading, bottom, trailing

    /// Several sides.
    public struct Set: OptionSet, Sendable {
        public let rawValue: Int8

        public init(rawValue: Int8) { self.rawValue = rawValue }

        public static let top: Self = Self(rawValue: 1 << 0)
        public static let leading: Self = Self(rawValue: 1 << 1)
        public static let bottom: Self = Self(rawValue: 1 << 2)
        public static let trailing: Self = Self(rawValue: 1 << 3)
        public static let horizontal: Self = [.leading, .trailing]
        public static let vertical: Self = [.top, .bottom]
        public static let all: Self = [.horizontal, .vertical]
    }
}

/// A length for each side.
public struct EdgeInsets: Hashable, Sendable {
    public var top: CGFloat
    public var leading: CGFloat
    public var bottom: CGFloat
    public var trailing: CGFloat

    public init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
        (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
    }
}

/// A direction.
public enum Axis: CaseIterable, Sendable {
    case horizontal, vertical
}

/// A turn.
public struct Angle: Hashable, Sendable {
    public var degrees: Double

    public init(degrees: Double) { self.degrees = degrees }

    public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }
}
