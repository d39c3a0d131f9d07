/// The files beside this one, as text.
package enum PageFiles {
    package static var stylesheet: String {
        String(
            decoding: PackageResources.page_css + PackageResources.overview_css + PackageResources.entries_css,
            as: UTF8.self)
    }

    package static var script: String { String(decoding: PackageResources.page_js, as: UTF8.self) }
}
