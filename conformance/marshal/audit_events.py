# dumps and loads raise audit events.
# level: detail
# needs: lambda, import marshal, import sys
# exercises: marshal_dumps_impl
# since: 3.9
import marshal
import sys

sys.addaudithook(lambda event, args: event.startswith("marshal") and print(event, args))
marshal.loads(marshal.dumps(None, 2))
