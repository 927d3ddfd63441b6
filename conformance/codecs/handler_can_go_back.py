# A handler may resume before the error.
# level: detail
# needs: lambda, import codecs
# exercises: unicode_encode_call_errorhandler
# since: 3.9
import codecs

positions = [2, 0]
codecs.register_error("back", lambda e: ("-", positions.pop()))
print("a\xe9b".encode("ascii", "back"))
