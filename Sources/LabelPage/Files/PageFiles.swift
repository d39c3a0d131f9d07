/// The files beside this one, as text.
enum PageFiles {
    static var stylesheet: String {
        String(
            decoding: PackageResources.page_css + PackageResources.overview_css + PackageResources.entries_css,
            as: UTF8.self)
    }

    static var script: String { String(decoding: PackageResources.page_js, as: UTF8.self) }
}
