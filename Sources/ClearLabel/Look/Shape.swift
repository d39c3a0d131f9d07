import LabelTree

/// One of the library's simple shapes. It fills the room that it is given.
public protocol Shape: View {
    /// Which shape it is.
    var contour: ShapeContour { get }
}

/// The outline of a ``Shape``.
public struct ShapeContour: Sendable {
    let kind: ShapeKind
    var radius: Double = 0

    fileprivate func node(strokeWidth: CGFloat? = nil) -> Node {
        Node.shape(kind).with(.visual(.contour(radius: radius, strokeWidth: strokeWidth.map(Double.init))))
    }
}

extension Shape {
    public var body: some View { Lowered(contour.node()) }

    /// Fills the shape.
    public func fill(_ style: some ShapeStyle) -> some View { foregroundStyle(style) }

    /// Draws the shape's outline.
    public func stroke(_ style: some ShapeStyle, lineWidth: CGFloat = 1) -> some View {
        stroke(lineWidth: lineWidth).foregroundStyle(style)
    }

    /// Draws the shape's outline in the foreground colour.
    public func stroke(lineWidth: CGFloat = 1) -> some View { Lowered(contour.node(strokeWidth: lineWidth)) }

    /// Draws the shape's outline.
    public func strokeBorder(_ style: some ShapeStyle, lineWidth: CGFloat = 1) -> some View {
        stroke(style, lineWidth: lineWidth)
    }
}

/// The curve of a rounded corner. Both are drawn as arcs.
public enum RoundedCornerStyle: Sendable {
    case circular, continuous
}

/// A circle in the middle of its frame.
public struct Circle: Shape, Primitive, Sendable {
    public let contour: ShapeContour = ShapeContour(kind: .circle)

    public init() {}
}

/// An ellipse that touches each side of its frame.
public struct Ellipse: Shape, Primitive, Sendable {
    public let contour: ShapeContour = ShapeContour(kind: .ellipse)

    public init() {}
}

/// A rectangle with round ends.
public struct Capsule: Shape, Primitive, Sendable {
    public let contour: ShapeContour = ShapeContour(kind: .capsule)

    public init(style: RoundedCornerStyle = .continuous) {}
}

/// The whole of its frame.
public struct Rectangle: Shape, Primitive, Sendable {
    public let contour: ShapeContour = ShapeContour(kind: .rectangle)

    public init() {}
}

/// A rectangle with round corners.
public struct RoundedRectangle: Shape, Primitive, Sendable {
    public let contour: ShapeContour

    public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        contour = ShapeContour(kind: .roundedRectangle, radius: Double(cornerRadius))
    }
}

extension Shape where Self == Circle {
    public static var circle: Circle { Circle() }
}

extension Shape where Self == Capsule {
    public static var capsule: Capsule { Capsule() }
}

extension Shape where Self == Rectangle {
    public static var rect: Rectangle { Rectangle() }
}

extension Shape where Self == RoundedRectangle {
    public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> RoundedRectangle {
        RoundedRectangle(cornerRadius: cornerRadius)
    }
}
