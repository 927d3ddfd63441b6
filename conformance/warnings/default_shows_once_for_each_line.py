# The action default shows a text once for each line.
# level: language
# needs: keyword-arguments, with, comprehensions, import warnings, builtin str
# exercises: already_warned
# since: 3.9
import warnings

with warnings.catch_warnings(record=True) as log:
    warnings.simplefilter("default")
    for text in "aab":
        warnings.warn(text)
        warnings.warn(text)
print([str(w.message) for w in log])
