// Starts each part of the page. They share only `state.js`.

import { get } from "./api.js";
import { startFacts } from "./inspector/facts.js";
import { startOutline } from "./inspector/outline.js";
import { startLibrary } from "./library.js";
import { startPlan } from "./plan/plan.js";
import { startTabs } from "./tabs.js";
import { startFindings } from "./tools/findings.js";
import { startGenerate } from "./tools/generate.js";
import { startQuery } from "./tools/query.js";
import { startRoute } from "./tools/route.js";
import { startRun } from "./tools/run.js";

const choices = await get("choices");

startTabs();
startPlan();
startOutline();
startFacts();
startQuery(choices);
startFindings();
startRoute(choices);
startRun();
startGenerate(choices);
startLibrary();
