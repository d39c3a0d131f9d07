/// The style sheets and the script in the folder of this name, as text.
enum Files {
    static let stylesheet: String = [
        PackageResources.layout_css, PackageResources.content_css, PackageResources.controls_css,
        PackageResources.containers_css,
    ]
    .map { String(decoding: $0, as: UTF8.self) }.joined()

    static let script: String = String(decoding: PackageResources.drawing_js, as: UTF8.self)
}
