import LabelTemplate

extension Workspace {
    /// Gives what `work` gave last time, if the request and every file of the project are as they were then.
    /// - Parameters:
    ///   - request: All that the result depends on, apart from the workspace and `otherFiles`.
    ///   - otherFiles: The paths of further files that the work reads.
    ///   - isLasting: Whether a result may be kept.
    package func result<Result: ByteCoded, Failure>(
        of request: [String], reading otherFiles: [String], isLasting: (Result) -> Bool,
        _ work: () throws(Failure) -> Result
    ) throws(Failure) -> Result {
        guard let cache, skips else { return try work() }
        let name = ["result", root] + request + selection.paths.sorted()
        let before = state(with: otherFiles)
        if let stored: Result = cache.load(name, version: before) { return stored }
        let result = try work()
        // A file that was saved during the run may have been read in either version.
        if isLasting(result), state(with: otherFiles) == before { cache.store(result, as: name, version: before) }
        return result
    }

    private func state(with otherFiles: [String]) -> Digest {
        let digests = inParallel(files) { (try? $0.read()).map(Digest.init) }
        let others = otherFiles.map { (try? FileSystem.contents(of: $0, sizeLimit: 64 << 20)).map(Digest.init) }
        return Digest {
            $0.write(files.map(\.path), files.map(\.realPath), digests, others, configuration.digest)
            $0.write(excludedCount, walkProblems.map { [$0.path, $0.message] })
        }
    }
}
