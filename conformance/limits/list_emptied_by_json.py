# JSON stops at the end of a list that the default function empties.
# level: detail
# needs: lambda, keyword-arguments, complex, import json
# exercises: encoder_listencode_list
# since: 3.9
import json

items = [1j, 1, 2]
print(json.dumps(items, default=lambda _: items.clear()))
