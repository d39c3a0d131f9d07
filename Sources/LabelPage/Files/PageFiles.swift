/// The files beside this one, as text.
enum PageFiles {
    static var stylesheet: String {
        [
            PackageResources.page_css, PackageResources.overview_css, PackageResources.entries_css,
            PackageResources.screens_css,
        ].map(text).joined()
    }

    /// In the order in which they run.
    static var scripts: [String] { [PackageResources.page_js, PackageResources.screens_js].map(text) }

    private static func text(of bytes: [UInt8]) -> String { String(decoding: bytes, as: UTF8.self) }
}
