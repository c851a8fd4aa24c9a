"""Saved work and the review schedule.

Every start imports this package, so `recap`, `handins` and `classroom` are left for their commands to import.
"""

from tui_tutor.progress.learner import Progress, login_name
from tui_tutor.progress.records import SOLVED, Outcome, Outline, Result
from tui_tutor.progress.schedule import Mastery, due_ideas, mastery

__all__ = ["SOLVED", "Mastery", "Outcome", "Outline", "Progress", "Result", "due_ideas", "login_name", "mastery"]
