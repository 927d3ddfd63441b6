# RESUME_CHECK gives way to tracing.
# level: detail
# needs:
# exercises: RESUME_CHECK
# since:
from _hot import check

check(
    "RESUME_CHECK",
    """
    import sys
    seen = set()
    def hot(): pass
    def tracer(frame, event, arg):
        seen.add(frame.f_code.co_name)
        sys.settrace(None)
    """,
    """
    hot()
    r = seen
    """,
    "sys.settrace(tracer)",
)
