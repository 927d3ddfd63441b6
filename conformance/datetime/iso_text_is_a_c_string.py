# fromisoformat measures its text in UTF-8, and can take a NUL for its end.
# level: detail
# needs: exceptions, import datetime, builtin ValueError
# exercises: parse_hh_mm_ss_ff, _sanitize_isoformat_str
# since: 3.11
from datetime import date, datetime, time
for kind, text in [(time, "12:30\0"), (time, "12:30Z\0junk"), (time, "12:30\xe9+01"), (time, "12:30x+01"),
                   (date, "20000102\xe9"), (datetime, "2000-01-02\ud80003"), (datetime, "2000-01-02T03\ud800Z")]:
    try:
        print(kind.fromisoformat(text))
    except ValueError:
        print("ValueError")
