"""Python imports this as it starts. It loads the hook, then gives way to the user's own module."""

import sys

import _bugbait_hook

_bugbait_hook.install()
del sys.modules[__name__]
# If there is no other, `site` takes the ImportError for the usual absence of this module.
__import__(__name__)
