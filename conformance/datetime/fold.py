# When the local clock is put back, the fold tells the two hours apart.
# level: detail
# needs: import datetime, import os, import pickle, import time, builtin repr
# exercises: local_to_seconds
# since: 3.9
import os, pickle, time
from datetime import datetime
os.environ["TZ"] = "EST5EDT,M3.2.0,M11.1.0"
time.tzset()
for stamp in 1414906200, 1414909800:
    moment = datetime.fromtimestamp(stamp)
    print(repr(moment), moment.timestamp(), moment.astimezone(), pickle.loads(pickle.dumps(moment)).fold)
