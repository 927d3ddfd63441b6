# dumps and loads raise audit events.
# level: detail
# needs:
# exercises: marshal_dumps_impl
# since:
import marshal
import sys

sys.addaudithook(lambda event, args: event.startswith("marshal") and print(event, args))
marshal.loads(marshal.dumps(None, 2))
