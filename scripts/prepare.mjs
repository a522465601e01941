// npm runs this after installing a checkout's dependencies, which is how an install from a git URL gets its bundles.
// It must not install anything itself: the install would run it again.
import { canBuild, ensureBuilt } from './setup.mjs';

if (canBuild()) ensureBuilt();
