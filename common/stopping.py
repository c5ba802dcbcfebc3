"""Set once a worker is asked to stop. What is under way then ends, and nothing new begins."""

from threading import Event

stopping = Event()
