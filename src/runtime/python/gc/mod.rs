//! The cycle collector.

/// `PyGC_Collect`: a full collection, unless the collector is disabled.
pub fn collect() -> usize {
    todo!()
}
/// `_PyGC_CollectNoFail`: a full collection at shutdown, without `gc.callbacks`.
pub fn collect_no_fail() {
    todo!()
}
/// `_Py_RunGC`: answers `gil::Requests::COLLECT`, which the caller withdraws.
pub fn run_scheduled() {
    todo!()
}
/// `_PyGC_DumpShutdownStats`.
pub fn dump_shutdown_stats() {
    todo!()
}
